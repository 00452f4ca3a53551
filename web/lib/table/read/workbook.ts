import { read, type CellObject, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { unzipSync, zipSync } from "fflate";
import { checkCellCount, MEGABYTE, TABLE_LIMITS } from "../limits";
import { TableError } from "../messages";
import { count, isValue, type Cell, type Grid } from "./grid";
import { restoreNumbers, takeNumbers } from "./number-cells";

const NOT_AVAILABLE = 0x2a;

/** Counts `</c>`, with or without a namespace prefix: it closes each cell that has content. */
function countCells(xml: Uint8Array): number {
  const [c, close, slash, colon] = [..."c>/:"].map((character) => character.charCodeAt(0));
  let cells = 0;
  for (let at = 2; at < xml.length; at++) {
    if (xml[at] !== close || xml[at - 1] !== c) continue;
    if (xml[at - 2] === slash || xml[at - 2] === colon) cells++;
  }
  return cells;
}

/** SheetJS unpacks without limit, so it gets an archive that was unpacked and measured here. */
function unpackWithinLimits(bytes: Uint8Array): Record<string, Uint8Array> {
  const megabytes = TABLE_LIMITS.unpackedMegabytes;
  const needed = (name: string): boolean => !/\/(?:media|embeddings)\//.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (needed(name)) size += originalSize;
      return false;
    },
  });
  if (size > megabytes * MEGABYTE) throw new TableError("unpacks-too-large", { megabytes });
  const files = unzipSync(bytes, { filter: ({ name }) => needed(name) });
  checkCellCount(Object.values(files).reduce((cells, xml) => cells + countCells(xml), 0));
  return files;
}

function parse(source: Uint8Array | string, progress: (done: number) => void): WorkBook {
  try {
    const isText = typeof source === "string";
    const files = !isText && source[0] === "P".charCodeAt(0) && unpackWithinLimits(source);
    progress(0.3);
    const numbers = files ? takeNumbers(files) : [];
    progress(0.7);
    const book = read(files ? zipSync(files, { level: 0 }) : source, {
      type: isText ? "string" : "array",
      dense: true,
      raw: true,
      cellDates: true,
      UTC: true,
      cellFormula: numbers.length > 0,
      cellHTML: false,
      cellText: false,
    });
    for (const sheet of Object.values(book.Sheets)) restoreNumbers(sheet, numbers);
    return book;
  } catch (error) {
    if (error instanceof TableError) throw error;
    const detail = error instanceof Error ? error.message : String(error);
    throw new TableError("broken-workbook", { detail });
  }
}

function toCell(cell: CellObject | undefined): Cell {
  const value = cell?.v;
  if (cell?.t === "e") return value === NOT_AVAILABLE ? "#N/A" : "#ERROR!";
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (value instanceof Date) return value.toJSON()?.replace(/(?:T00:00:00)?\.\d+Z$/, "");
  return typeof value === "boolean" ? String(value).toUpperCase() : value?.trim();
}

function sheetRows(sheet: WorkSheet | undefined): Cell[][] {
  const data: CellObject[][] = sheet?.["!data"] ?? [];
  let cells = data.reduce((sum, row) => sum + (row?.length ?? 0), 0);
  checkCellCount(cells);
  const rows = Array.from(data, (row) => row?.map(toCell) ?? []);
  // A merged cell holds for every row that it spans, and a merged heading for every column.
  for (const { s: first, e: last } of sheet?.["!merges"] ?? []) {
    const value = rows[first.r]?.[first.c];
    const end = isValue(value) ? first.c : last.c;
    for (const row of rows.slice(first.r, last.r + 1)) {
      checkCellCount((cells += Math.max(0, end + 1 - row.length)));
      for (let column = first.c; column <= end; column++) row[column] = value;
    }
  }
  return rows;
}

/** The first visible sheet with a fair share of the numbers, which passes over a page of notes. */
function likeliestSheet(book: WorkBook, sheets: Cell[][][]): number {
  const sizes = sheets.map((rows, index) => {
    if (book.Workbook?.Sheets?.[index]?.Hidden || rows.length === 0) return 0;
    return rows.slice(0, 50).reduce((sum, row) => sum + count(row, isValue), 0.5);
  });
  const largest = Math.max(...sizes);
  return sizes.findIndex((size) => size * 4 >= largest);
}

/** Takes .xlsx and .xls as bytes, and the HTML or XML that some programs save as .xls as text. */
export function readWorkbook(
  source: Uint8Array | string,
  chosen: string | undefined,
  progress: (done: number) => void,
): Grid {
  const book = parse(source, progress);
  const sheets = book.SheetNames;
  if (sheets.length === 0) throw new TableError("no-data");
  if (chosen !== undefined && !sheets.includes(chosen)) {
    throw new TableError("unknown-sheet", { sheet: chosen, sheets });
  }
  const candidates = chosen === undefined ? sheets : [chosen];
  const grids = candidates.map((name) => sheetRows(book.Sheets[name]));
  const index = candidates.length > 1 ? likeliestSheet(book, grids) : 0;
  return { format: "workbook", sheets, sheet: candidates[index], rows: grids[index] };
}
