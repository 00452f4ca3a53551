import * as v from "valibot";
import { shown } from "../experiment/error";
import { checkCellCount } from "./limits";
import { TableError } from "./messages";
import { uniqueNames } from "./names";
import { SEPARATORS } from "./types";
import type { Encoding, ReadOptions, Table, TableData, TableInput, Value } from "./types";

const wholeNumber = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least));
const names = v.array(v.string());
const missing = v.picklist(["drop", "fill"]);

const readOptionsSchema = v.strictObject({
  name: v.optional(v.string()),
  sheet: v.optional(v.string()),
  encoding: v.optional(v.string()),
  separator: v.optional(v.picklist(SEPARATORS)),
  decimal: v.optional(v.picklist([".", ","])),
  headerRows: v.optional(wholeNumber(0)),
  orientation: v.optional(v.picklist(["rows", "columns"])),
  textColumns: v.optional(names),
  onProgress: v.optional(v.function()),
});

// By hand: a schema, or even a callback, for each of five million values would be slow.
function firstOdd(values: unknown[], allowsText: boolean): number {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (typeof value === "number" ? Number.isFinite(value) : value === null) continue;
    if (!allowsText || typeof value !== "string") return row;
  }
  return -1;
}

const columnSchema = v.pipe(
  v.strictObject({
    name: v.string(),
    kind: v.optional(v.picklist(["number", "category", "date"])),
    values: v.custom<Value[]>(Array.isArray, "Expected a list of values"),
  }),
  v.forward(
    v.check(
      ({ kind, values }) => firstOdd(values, kind !== "number") < 0,
      ({ input: { kind, values } }) => {
        const row = firstOdd(values, kind !== "number");
        const text = kind === "number" ? "" : ", a text";
        return `Value ${row} is ${shown(values[row])}, not a finite number${text} or null`;
      },
    ),
    ["values"],
  ),
);

/** Not strict, so that the result of `readTable` passes; only its columns are kept. */
const tableSchema = v.object({
  columns: v.pipe(
    v.array(columnSchema),
    v.nonEmpty("Expected at least one column"),
    v.check(
      (columns) => columns.every(({ values }) => values.length === columns[0].values.length),
      "Expected columns of equal length",
    ),
  ),
});

const tableDataSchema: v.GenericSchema<TableData> = v.strictObject({
  table: tableSchema,
  target: v.optional(v.union([v.string(), names])),
  inputs: v.optional(names),
  task: v.optional(v.picklist(["regression", "classification", "series"])),
  missing: v.optional(missing),
  lags: v.optional(wholeNumber(1)),
  test: v.optional(tableSchema),
});

export const encodingSchema: v.GenericSchema<Encoding> = v.strictObject({
  inputs: v.array(
    v.strictObject({
      column: v.string(),
      categories: v.optional(names),
      lag: v.optional(wholeNumber(1)),
    }),
  ),
  targets: names,
  missing,
});

function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, root: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [root, v.getDotPath(issue)].filter(Boolean).join(".");
  throw new TableError("bad-field", { field, detail: issue.message });
}

export function parseReadOptions(options: ReadOptions): ReadOptions {
  return parse(readOptionsSchema, options, "options");
}

export function parseTableData(data: TableData): TableData {
  return parse(tableDataSchema, data, "data");
}

/** Checks a table, and gives each column a kind and a name of its own. */
export function toTable(input: TableInput): Table {
  const { columns } = parse(tableSchema, input, "table");
  checkCellCount(columns.length * columns[0].values.length);
  const unique = uniqueNames(columns.map(({ name }) => name));
  return {
    columns: columns.map(({ kind, values }, index) => ({
      name: unique[index],
      kind: kind ?? (firstOdd(values, false) >= 0 ? "category" : "number"),
      values,
    })),
  };
}
