/**
 * SheetJS spends most of a large sheet's time on plain numbers, so they go round it. The first
 * cell of each style stays in, to show which sheet the rest belong to and whether they are dates.
 */
import { utils, type CellObject, type WorkSheet } from "@e965/xlsx";
import { strFromU8, strToU8 } from "fflate";

const NUMBER_CELL =
  /<c r="([A-Z]{1,3})([1-9]\d{0,6})"( s="\d+")?(?: t="n")?><v>(-?\d[\d.eE+-]*)<\/v><\/c>/g;
/** Such a cell may take its place from the one before it. */
const UNADDRESSED_CELL = /<c(?! r=")[ />]/;
const LARGE_SHEET_BYTES = 200_000;
const DAY_MILLISECONDS = 86_400_000;

/** The number cells of one style in one sheet. */
export interface NumberCells {
  /** The formula given to the cell that stays in. */
  mark: string;
  rows: number[];
  columns: number[];
  values: number[];
}

/** Takes the number cells out of an archive's large sheets. */
export function takeNumbers(files: Record<string, Uint8Array>): NumberCells[] {
  const taken: NumberCells[] = [];
  for (const [path, bytes] of Object.entries(files)) {
    if (!/worksheets\/[^/]+\.xml$/.test(path) || bytes.length < LARGE_SHEET_BYTES) continue;
    const xml = strFromU8(bytes);
    if (UNADDRESSED_CELL.test(xml)) continue;
    const byStyle = new Map<string, NumberCells>();
    let rest = "";
    let end = 0;
    for (const match of xml.matchAll(NUMBER_CELL)) {
      const [cell, letters, row, style = "", value] = match;
      rest += xml.slice(end, match.index);
      end = match.index + cell.length;
      let cells = byStyle.get(style);
      if (!cells) {
        cells = { mark: `#${taken.length}`, rows: [], columns: [], values: [] };
        byStyle.set(style, cells);
        taken.push(cells);
        rest += cell.replace("<v>", `<f>${cells.mark}</f><v>`);
      }
      cells.rows.push(Number(row) - 1);
      cells.columns.push(utils.decode_col(letters));
      cells.values.push(Number(value));
    }
    if (end > 0) files[path] = strToU8(rest + xml.slice(end));
  }
  return taken;
}

/** Puts back those of the cells that came from this sheet. */
export function restoreNumbers(sheet: WorkSheet, taken: NumberCells[]): void {
  const data: CellObject[][] = sheet["!data"] ?? [];
  for (const { mark, rows, columns, values } of taken) {
    const first = data[rows[0]]?.[columns[0]];
    if (first?.f !== mark) continue;
    const { t, v: start } = first;
    values.forEach((value, i) => {
      const later = Math.round((value - values[0]) * DAY_MILLISECONDS);
      const v = start instanceof Date ? new Date(start.getTime() + later) : value;
      (data[rows[i]] ??= [])[columns[i]] = { t, v };
    });
  }
}
