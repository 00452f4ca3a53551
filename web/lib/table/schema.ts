import * as v from "valibot";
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

function isBadValue(value: unknown): boolean {
  return value !== null && typeof value !== "string" && !Number.isFinite(value);
}

// One pass by hand: a schema for each of five million values would be slow.
const valuesSchema = v.pipe(
  v.custom<Value[]>(Array.isArray, "Expected a list of values"),
  v.check(
    (values) => values.findIndex(isBadValue) < 0,
    ({ input }) => {
      const index = input.findIndex(isBadValue);
      return `Value ${index} is ${String(input[index])}, not a finite number, a text or null`;
    },
  ),
);

const columnSchema = v.pipe(
  v.strictObject({
    name: v.string(),
    kind: v.optional(v.picklist(["number", "category", "date"])),
    values: valuesSchema,
  }),
  v.check(
    ({ kind, values }) => kind !== "number" || !values.some((value) => typeof value === "string"),
    ({ input }) => `The number column "${input.name}" holds text`,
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

export const tableDataSchema: v.GenericSchema<TableData> = v.strictObject({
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
      kind: kind ?? (values.some((value) => typeof value === "string") ? "category" : "number"),
      values,
    })),
  };
}
