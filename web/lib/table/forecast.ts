import { numberAt } from "./encoding";
import { TableError } from "./messages";
import { findColumns } from "./names";
import { toTable } from "./schema";
import { timeOrder } from "./time-order";
import type { Encoding, TableInput } from "./types";

export const MOST_FORECAST_STEPS = 10_000;

/** The targets in time order, up to their last known values. A row a step. */
export function knownSeries(encoding: Encoding, input: TableInput): (number | null)[][] {
  const table = toTable(input);
  const targets = findColumns(table, encoding.targets);
  const rows = timeOrder(table).map((row) => targets.map((column) => numberAt(column, row)));
  return rows.slice(0, rows.findLastIndex((row) => !row.includes(null)) + 1);
}

/** Continues a series from its last known value, feeding each prediction back in. A row a step. */
export function forecast(
  encoding: Encoding,
  input: TableInput,
  steps: number,
  predict: (inputs: number[][]) => number[][],
): number[][] {
  const series = knownSeries(encoding, input);
  return Array.from({ length: steps }, () => {
    const window = encoding.inputs.map(({ column, lag }) => {
      const value = lag ? series.at(-lag)?.[encoding.targets.indexOf(column)] : undefined;
      if (typeof value === "number") return value;
      if (value === null && encoding.missing === "fill") return NaN;
      throw new TableError("cannot-forecast", { column });
    });
    const [next] = predict([window]);
    series.push(next);
    return next;
  });
}
