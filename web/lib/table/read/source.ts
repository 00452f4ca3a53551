import { checkFileSize } from "../limits";
import { TableError } from "../messages";
import { parseReadOptions } from "../schema";
import type { OpenedTable, ReadOptions, TableSource } from "../types";
import { readColumns } from "./columns";
import type { Grid } from "./grid";
import { findLayout } from "./layout";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** The share of the progress that goes to splitting a file into cells. */
const SPLITTING = 0.6;

/** The steps that take a large library, which only some files need. */
export interface Libraries {
  detectEncoding(bytes: Uint8Array): string | Promise<string>;
  readWorkbook(
    content: Uint8Array | string,
    sheet: string | undefined,
    progress: (done: number) => void,
  ): Grid | Promise<Grid>;
}

function decode(bytes: Uint8Array, encoding = "utf-8"): { text: string; encoding: string } {
  try {
    const decoder = new TextDecoder(encoding);
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    throw new TableError("unknown-encoding", { encoding });
  }
}

async function textOf(
  source: Uint8Array | string,
  chosen: string | undefined,
  libraries: Libraries,
): Promise<{ text: string; encoding: string | null }> {
  if (typeof source === "string") return { text: source, encoding: null };
  const decoded = decode(source, chosen);
  // The detector is a megabyte of code, which UTF-8 does not need.
  if (chosen || !/\ufffd|\0.\0/.test(decoded.text)) return decoded;
  return decode(source, await libraries.detectEncoding(source));
}

function isBinary(text: string): boolean {
  const head = text.slice(0, 1000);
  const controls = head.replace(/[^\p{Cc}]|\s/gu, "").length;
  return controls * 10 > head.length || /^(?:%PDF|MATLAB \d\.\d MAT-file)/.test(head);
}

async function readGrid(
  source: Uint8Array | string,
  options: ReadOptions,
  libraries: Libraries,
): Promise<Grid> {
  const progress = (done: number): void => options.onProgress?.(done * SPLITTING);
  const asWorkbook = async (content: Uint8Array | string): Promise<Grid> =>
    libraries.readWorkbook(content, options.sheet, progress);
  const startsWith = (signature: number[]): boolean => signature.every((b, at) => source[at] === b);
  if (startsWith(ZIP) || startsWith(COMPOUND_FILE)) return asWorkbook(source);

  const { text, encoding } = await textOf(source, options.encoding, libraries);
  if (isBinary(text)) throw new TableError("not-a-table");
  if (/^\s*</.test(text) && /<(?:table|Workbook)\b/i.test(text)) {
    return { ...(await asWorkbook(text.trimStart())), encoding };
  }
  const { readText } = await import("./text");
  return { ...readText(text, options.separator, progress), encoding };
}

export async function readSource(
  source: TableSource,
  corrections: ReadOptions | undefined,
  libraries: Libraries,
): Promise<OpenedTable> {
  const options = parseReadOptions(corrections ?? {});
  const content =
    typeof source === "string" || "length" in source ? source : new Uint8Array(source);
  checkFileSize(content.length);
  options.onProgress?.(0);
  const grid = await readGrid(content, options, libraries);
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
