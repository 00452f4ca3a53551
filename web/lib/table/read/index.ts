import { checkFileSize } from "../limits";
import { TableError } from "../messages";
import { parseReadOptions } from "../schema";
import type { OpenedTable, ReadOptions } from "../types";
import { readColumns } from "./columns";
import { decode } from "./decode";
import type { Grid } from "./grid";
import { findLayout } from "./layout";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** The share of the progress that goes to splitting a file into cells. */
const SPLITTING = 0.6;

function isBinary(text: string): boolean {
  const head = text.slice(0, 1000);
  const controls = head.replace(/[^\p{Cc}]|\s/gu, "").length;
  return controls * 10 > head.length || /^(?:%PDF|MATLAB \d\.\d MAT-file)/.test(head);
}

async function readGrid(source: Uint8Array | string, options: ReadOptions): Promise<Grid> {
  const progress = (done: number): void => options.onProgress?.(done * SPLITTING);
  const asWorkbook = async (content: Uint8Array | string): Promise<Grid> =>
    (await import("./workbook")).readWorkbook(content, options.sheet, progress);
  const startsWith = (signature: number[]): boolean => signature.every((b, at) => source[at] === b);
  if (startsWith(ZIP) || startsWith(COMPOUND_FILE)) return asWorkbook(source);

  const { text, encoding } =
    typeof source === "string"
      ? { text: source, encoding: null }
      : await decode(source, options.encoding);
  if (isBinary(text)) throw new TableError("not-a-table");
  if (/^\s*</.test(text) && /<(?:table|Workbook)\b/i.test(text)) {
    return { ...(await asWorkbook(text.trimStart())), encoding };
  }
  const { readText } = await import("./text");
  return { ...readText(text, options.separator, progress), encoding };
}

/** Opens a file's bytes, or pasted text, as a table. Rejects with a `TableError`. */
export async function readTable(
  source: Uint8Array | ArrayBuffer | string,
  corrections: ReadOptions = {},
): Promise<OpenedTable> {
  const options = parseReadOptions(corrections);
  const content =
    typeof source === "string" || "length" in source ? source : new Uint8Array(source);
  checkFileSize(content.length);
  options.onProgress?.(0);
  const grid = await readGrid(content, options);
  options.onProgress?.(SPLITTING);
  const layout = findLayout(grid, options);
  options.onProgress?.(0.8);
  const { columns, decimal, notes } = readColumns(layout.columns, options, grid.separator);
  options.onProgress?.(1);
  const { format, sheets = [], sheet = null, encoding = null, separator = null } = grid;
  const { headerRows, orientation, rowNumbers } = layout;
  return {
    columns,
    understood: { format, sheets, sheet, encoding, separator, decimal, headerRows, orientation },
    rowNumbers,
    notes: [...layout.notes, ...notes],
  };
}
