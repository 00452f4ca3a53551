/** The worker's side of reading a table. A worker reads one, and is then ended. */
import { TableError, type TableNote } from "../../../lib/table/messages";
import { type Libraries, readSource } from "../../../lib/table/read/source";
import type { ReadOptions } from "../../../lib/table/types";
import { packed, type PackedTable } from "./packing";

export interface Request {
  source: Uint8Array | string;
  options: ReadOptions;
}

export type Reply =
  | { progress: number }
  | { table: PackedTable }
  /** The content, as far as it was decoded, is for the worker that has this library. */
  | { needs: keyof Libraries; source: Request["source"] }
  | { failure: Pick<TableNote, "message"> & Partial<TableNote> };

const reply = (message: Reply): void => self.postMessage(message);

function handOver(needs: keyof Libraries): (source: Request["source"]) => Promise<never> {
  return (source) => new Promise(() => reply({ needs, source }));
}

export function serve(libraries: Partial<Libraries>): void {
  self.onmessage = async ({ data: { source, options } }: MessageEvent<Request>) => {
    try {
      const onProgress = (progress: number): void => reply({ progress });
      const table = await readSource(
        source,
        { ...options, onProgress },
        {
          detectEncoding: handOver("detectEncoding"),
          readWorkbook: handOver("readWorkbook"),
          ...libraries,
        },
      );
      reply({ table: packed(table) });
    } catch (error) {
      const details = error instanceof TableError ? error : {};
      reply({ failure: { ...details, message: (error as Error).message } });
    }
  };
}
