/** Between users' lists of rows and the flat arrays that the core takes. */
import type { FlatRows } from "../engine/native";
import { unexpected } from "./error";

/** Checks and flattens rows. All must have `columns` numbers, or as many as the first. */
export function flatten(
  rows: unknown,
  field: string,
  columns?: number,
  allowMissing = false,
): FlatRows {
  if (!Array.isArray(rows)) throw unexpected(field, "a list of rows", rows);
  const width = columns ?? (Array.isArray(rows[0]) ? rows[0].length : 0);
  const expected = `a row of ${width === 1 ? "1 number" : `${width || "one or more"} numbers`}`;
  // Before any memory is taken, which a long first row could otherwise make huge.
  const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== width || width === 0);
  if (odd >= 0) throw unexpected(`${field}[${odd}]`, expected, rows[odd]);

  const values = new Float64Array(rows.length * width);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] as unknown[];
    for (let j = 0; j < width; j++) {
      const value = row[j];
      if (!Number.isFinite(value) && !(allowMissing && Number.isNaN(value))) {
        throw unexpected(`${field}[${i}][${j}]`, "a finite number", value);
      }
      values[i * width + j] = value as number;
    }
  }
  return { values, columns: width };
}

export function nest({ values, columns }: FlatRows): number[][] {
  const rows: number[][] = [];
  for (let start = 0; start < values.length; start += columns) {
    const row: number[] = [];
    for (let j = 0; j < columns; j++) row.push(values[start + j]);
    rows.push(row);
  }
  return rows;
}

/** A column a class, with a 1 in each row's own. */
export function oneHot(labels: unknown[], classes: string[], field: string): FlatRows {
  const columnOf = new Map<unknown, number>(classes.map((name, column) => [name, column]));
  const values = new Float64Array(labels.length * classes.length);
  for (const [row, label] of labels.entries()) {
    const column = columnOf.get(label);
    if (column === undefined) throw unexpected(`${field}[${row}]`, "a known class label", label);
    values[row * classes.length + column] = 1;
  }
  return { values, columns: classes.length };
}
