import { isMissing, parseTypedNumber, spellingKey } from "./cells";
import { checkCellCount } from "./limits";
import { TableError } from "./messages";
import { findColumns } from "./names";
import { toTable } from "./schema";
import { timeOrder } from "./time-order";
import type { Column, EncodedInput, EncodedRows, Encoding, LeftOutRow } from "./types";
import type { Table, TableInput, Value } from "./types";

export function inputLabel({ column, lag }: EncodedInput): string {
  return lag ? `${column}(t-${lag})` : column;
}

export function inputNames({ inputs }: Encoding): string[] {
  return inputs.flatMap((input) => {
    const name = inputLabel(input);
    return input.categories?.map((category) => `${name}=${category}`) ?? [name];
  });
}

/** A cell's value, or null for any way of writing that it is missing. */
export function valueAt({ values }: Column, row: number): Value {
  const value = values[row] ?? null;
  return typeof value === "string" && isMissing(value.trim()) ? null : value;
}

export function numberAt(column: Column, row: number): number | null {
  const value = valueAt(column, row);
  if (typeof value !== "string") return value;
  const number = parseTypedNumber(value.trim());
  if (number !== null) return number;
  throw new TableError("not-a-number", { value, column: column.name, sample: row + 1 });
}

/** Finds a label's position, by exact spelling first; −1 if it has none. */
export function labelFinder(labels: string[]): (label: string) => number {
  const exact = new Map(labels.map((label, index) => [label, index]));
  const close = new Map(labels.map((label, index) => [spellingKey(label), index]));
  return (label) => exact.get(label) ?? close.get(spellingKey(label)) ?? -1;
}

/** Reads one table's rows as an encoding's inputs. */
export class RowReader {
  /** The rows in the order of the file or, for a series, of time. */
  readonly order: number[];
  private readonly columns: Column[];
  private readonly finders: ((label: string) => number)[];
  private readonly stepBack: number;
  private readonly encoding: Encoding;

  constructor(encoding: Encoding, table: Table) {
    const { inputs } = encoding;
    this.encoding = encoding;
    this.columns = findColumns(
      table,
      inputs.map(({ column }) => column),
    );
    this.finders = inputs.map(({ categories }) => labelFinder(categories ?? []));
    const isSeries = inputs.some(({ lag }) => lag);
    this.order = isSeries ? timeOrder(table) : [...table.columns[0].values.keys()];
    this.stepBack = this.order[0] === 0 ? -1 : 1;
    checkCellCount(this.order.length * inputNames(encoding).length);
  }

  private rowOf(input: number, row: number): number {
    return row + (this.encoding.inputs[input].lag ?? 0) * this.stepBack;
  }

  value(input: number, row: number): Value {
    return valueAt(this.columns[input], this.rowOf(input, row));
  }

  /** Why a row has no inputs, if it has none. */
  gap(row: number): LeftOutRow | null {
    const { inputs, missing } = this.encoding;
    for (let input = 0; input < inputs.length; input++) {
      if (this.value(input, row) !== null) continue;
      const { column } = inputs[input];
      const from = this.rowOf(input, row);
      if (from < 0 || from >= this.order.length) return { row, reason: "no-history", column };
      if (missing === "drop") return { row, reason: "missing-input", column };
    }
    return null;
  }

  /** The first of a row's categories that has no input of its own. */
  unseen(row: number): (EncodedInput & { value: string }) | null {
    const index = this.encoding.inputs.findIndex(({ categories }, input) => {
      const value = categories ? this.value(input, row) : null;
      return value !== null && this.finders[input](String(value)) < 0;
    });
    if (index < 0) return null;
    return { ...this.encoding.inputs[index], value: String(this.value(index, row)) };
  }

  /** A missing cell gives NaN, and an unseen category gives zeros. */
  encode(row: number): number[] {
    const numbers: number[] = [];
    this.encoding.inputs.forEach(({ categories }, input) => {
      if (categories) {
        const value = this.value(input, row);
        const own = value === null ? null : this.finders[input](String(value));
        for (const index of categories.keys()) numbers.push(own === null ? NaN : +(index === own));
      } else {
        numbers.push(numberAt(this.columns[input], this.rowOf(input, row)) ?? NaN);
      }
    });
    return numbers;
  }
}

/** Turns new rows, loaded or typed, into inputs for `predict`. Columns are matched by name. */
export function encodeRows(
  encoding: Encoding,
  table: TableInput,
): EncodedRows & { leftOut: LeftOutRow[] } {
  const reader = new RowReader(encoding, toTable(table));
  const sourceRows: number[] = [];
  const leftOut: LeftOutRow[] = [];
  for (const row of reader.order) {
    const unseen = reader.unseen(row);
    if (unseen) {
      const { column, value, categories: known = [] } = unseen;
      throw new TableError("unseen-category", { column, value, known, sample: row + 1 });
    }
    const gap = reader.gap(row);
    if (gap) leftOut.push(gap);
    else sourceRows.push(row);
  }
  return { inputs: sourceRows.map((row) => reader.encode(row)), sourceRows, leftOut };
}
