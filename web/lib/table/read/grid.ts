import { isDate, isMissing, isNumber } from "../cells";
import type { Understood } from "../types";

/** Text is trimmed. An empty cell is "" or absent. */
export type Cell = string | number | undefined;

/** A file's cells where the user sees them: `rows[16][2]` is C17. */
export interface Grid extends Partial<Understood> {
  format: Understood["format"];
  rows: Cell[][];
  /** Column names that are not in the cells. */
  names?: string[];
}

/** A row that is not empty, with its place in the file, from 0. */
export interface Line {
  index: number;
  cells: Cell[];
}

export function isFilled(cell: Cell): cell is string | number {
  return cell !== undefined && cell !== "";
}

export function isValue(cell: Cell): boolean {
  return typeof cell === "string" ? isNumber(cell) || isDate(cell) : cell !== undefined;
}

export function isWord(cell: Cell): cell is string {
  return typeof cell === "string" && !isMissing(cell) && !isValue(cell);
}

export function count<T>(items: T[], test: (item: T) => boolean): number {
  return items.reduce((sum, item) => sum + (test(item) ? 1 : 0), 0);
}

/** The most frequent item; of equals, the one that reached that count first. */
export function commonest<T>(items: T[]): T {
  const counts = new Map<T, number>();
  let best = items[0];
  for (const item of items) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    if (counts.get(item)! > counts.get(best)!) best = item;
  }
  return best;
}

/** Up to `size` items, evenly spread. */
export function spread<T>(items: T[], size: number): T[] {
  const step = Math.ceil(items.length / size);
  return items.filter((_, index) => index % step === 0);
}

function columnLetters(column: number): string {
  const before = column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

export function cellName(row: number, column: number): string {
  return columnLetters(column) + (row + 1);
}
