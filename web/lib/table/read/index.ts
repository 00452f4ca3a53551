import type { OpenedTable, ReadOptions, TableSource } from "../types";
import { readSource } from "./source";

/** Opens a file's bytes, or pasted text, as a table. Rejects with a `TableError`. */
export function readTable(source: TableSource, corrections?: ReadOptions): Promise<OpenedTable> {
  return readSource(source, corrections, {
    detectEncoding: async (bytes) => (await import("./detect")).detectEncoding(bytes),
    readWorkbook: async (...given) => (await import("./workbook")).readWorkbook(...given),
  });
}
