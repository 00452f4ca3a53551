import type { FlatRows } from "../engine/native";
import { sharedEngine } from "../engine/shared";
import { unexpected } from "../experiment/error";
import { flatten, nest } from "../experiment/rows";

/** Loaded on import, so that every toolbox function can be synchronous. */
export const engine = await sharedEngine();

/** A row a variable, a column a sample. */
export type Matrix = number[][];
/** A flat list is one row. */
export type MatrixLike = Matrix | number[];

export function transposed(rows: Matrix): Matrix {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
}

/** The matrix's samples, a row each. */
export function samplesOf(matrix: MatrixLike, name: string, variables?: number): Matrix {
  const rows = Array.isArray(matrix) && typeof matrix[0] === "number" ? [matrix] : matrix;
  const checked = nest(flatten(rows, name));
  if (checked.length === 0 || (variables !== undefined && checked.length !== variables)) {
    const expected = `${variables ?? "one or more"} row(s), with the samples in columns`;
    throw unexpected(name, expected, checked);
  }
  return transposed(checked);
}

export function flatSamplesOf(matrix: MatrixLike, name: string, variables?: number): FlatRows {
  return flatten(samplesOf(matrix, name, variables), name);
}
