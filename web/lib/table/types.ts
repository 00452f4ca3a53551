import type { RowData } from "../experiment/types";
import type { TableNote } from "./messages";

/** A missing cell is null. */
export type Value = number | string | null;
export type ColumnKind = "number" | "category" | "date";

export interface Column {
  name: string;
  kind: ColumnKind;
  /** Numbers in a `number` column, text in the others. */
  values: Value[];
}

export interface Table {
  columns: Column[];
}

/** A table as written by hand: a column's kind follows from its values. */
export interface TableInput {
  columns: { name: string; kind?: ColumnKind; values: Value[] }[];
}

export const SEPARATORS = ["\t", ";", "|", ",", "，", " ", "none"] as const;
/** `" "` is any run of spaces and tabs; `"none"` makes each line one cell. */
export type Separator = (typeof SEPARATORS)[number];
export type DecimalMark = "." | ",";
/** Whether a sample is a row or a column of the file. */
export type Orientation = "rows" | "columns";

/** A file's bytes, or pasted text. */
export type TableSource = Uint8Array | ArrayBuffer | string;

export interface ReadOptions {
  /** The file's name. It changes nothing: extensions mislead, so the content tells the format. */
  name?: string;
  sheet?: string;
  /** A label that `TextDecoder` knows, such as `gb18030`. */
  encoding?: string;
  separator?: Separator;
  decimal?: DecimalMark;
  /** How many rows of the file come before the first sample, titles and empty rows included. */
  headerRows?: number;
  orientation?: Orientation;
  /** Columns to keep as text, with every spelling apart. */
  textColumns?: string[];
  /** Called with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
}

/** What was understood. A field that does not apply to the format is null. */
export interface Understood {
  format: "text" | "matlab" | "workbook";
  sheets: string[];
  sheet: string | null;
  encoding: string | null;
  separator: Separator | null;
  decimal: DecimalMark;
  headerRows: number;
  orientation: Orientation;
}

export interface OpenedTable extends Table {
  understood: Understood;
  /** Each sample's row in the file (its column, if samples are columns), counted from 1. */
  rowNumbers: number[];
  notes: TableNote[];
}

export type Task = "regression" | "classification" | "series";

export type RoleReason =
  | "row-number"
  | "id"
  | "date"
  | "almost-empty"
  | "free-text"
  | "gives-answer"
  | "last-usable"
  | "chosen"
  | "number"
  | "category";

export interface ColumnRole {
  name: string;
  role: "input" | "target" | "ignored";
  reason: RoleReason;
}

export interface Roles {
  /** Empty when no column is usable. */
  target: string[];
  inputs: string[];
  task: Task;
  taskReason: "text-target" | "few-codes" | "column-a-class" | "one-column" | "numeric-target";
  columns: ColumnRole[];
}

/** A table as an experiment's `data`. What is left out comes from `suggestRoles`. */
export interface TableData {
  table: TableInput;
  /** One column, several number columns to fit, or a 0/1 column for each class. */
  target?: string | string[];
  /** For a series: further columns whose past values join the target's own. */
  inputs?: string[];
  task?: Task;
  /** What becomes of a row that misses an input. `drop` by default. */
  missing?: "drop" | "fill";
  /** How many past values predict the next one. Implies the task `series`. */
  lags?: number;
  /** Test rows from a second file, with columns matched by name. */
  test?: TableInput;
}

export interface EncodedInput {
  column: string;
  /** For a text column: one input each, 1 for the row's own category and 0 for the others. */
  categories?: string[];
  /** For a series: how many steps back the value is taken. */
  lag?: number;
}

/** How a table's cells become a network's inputs. It is saved with a model. */
export interface Encoding {
  inputs: EncodedInput[];
  targets: string[];
  missing: "drop" | "fill";
}

export interface LeftOutRow {
  /** An index into the columns' values. */
  row: number;
  reason: "missing-input" | "missing-target" | "no-history" | "unseen-category";
  column: string;
  /** Set for a row of the second file. */
  inTest?: true;
}

export interface EncodedRows {
  /** NaN stands for a missing cell under `fill`. */
  inputs: number[][];
  /** For each of `inputs`, its index into the columns' values. */
  sourceRows: number[];
}

/** How a table became a network's rows. */
export interface TableUse {
  task: Task;
  encoding: Encoding;
  /** For each of the run's rows, its index into the columns' values: the second file's come last. */
  sourceRows: number[];
  leftOut: LeftOutRow[];
  /** The rows whose target is empty. */
  toPredict: EncodedRows;
  notes: TableNote[];
}

export type TableRows = TableUse & Required<RowData>;
