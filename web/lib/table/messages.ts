/** The English for each code. `{name}` stands for a parameter. */
export const TABLE_MESSAGES = {
  // Errors in reading
  "file-too-large": "The file is larger than the limit of {megabytes} MB.",
  "too-many-cells": "The table has more than the limit of {cells} cells.",
  "unpacks-too-large": "The workbook unpacks to more than the limit of {megabytes} MB.",
  "no-data": "No rows of data were found.",
  "not-a-table": "This is not a table. Open CSV, TSV, text, .xlsx or .xls.",
  "broken-workbook": "The workbook is damaged or has a password ({detail}). Save it again.",
  "unknown-sheet": 'There is no sheet "{sheet}". The sheets are: {sheets}.',
  "unknown-encoding": 'The encoding "{encoding}" is not known.',
  "broken-quote": "Row {row} has a quotation mark that is not closed properly.",
  "uneven-row":
    "Row {row} has {found} cells where {expected} were expected. " +
    "Check the separator, and look for a decimal comma or a gap in that row.",
  "ambiguous-separator":
    'The comma in "{text}" could be a decimal mark or could part two columns. ' +
    'Set the separator to "none" or ",".',
  "ambiguous-number":
    '"{text}" in {cell} could have a decimal mark or a thousands mark. Set the decimal mark.',
  "matlab-syntax": '"{text}" is not part of a plain MATLAB matrix. Paste numbers only.',
  "matlab-sizes": "The matrices {names} do not have the same number of samples.",
  "matlab-display":
    'MATLAB\'s display has scaled or wrapped this matrix ("{text}"). ' +
    "Copy it from the variable editor, or paste the result of mat2str.",
  // Errors in using a table
  "bad-field": "{field}: {detail}",
  "missing-column": 'The column "{column}" is missing. The columns are: {columns}.',
  "no-target": "No column can serve as the target. Choose one.",
  "no-inputs": "No column is left as an input. Choose one, or treat the target as a time series.",
  "target-is-input": 'The column "{column}" cannot be both an input and the target.',
  "date-column": 'The column "{column}" holds dates, which cannot be an input or a target.',
  "text-target": 'The column "{column}" holds text, so it can only be a lone target to classify.',
  "several-class-targets":
    "To classify with several target columns, each row needs a 1 in exactly one of them. " +
    "Sample {sample} has {count}.",
  "one-class": 'The column "{column}" has only the class "{value}". Two or more are needed.',
  "unseen-class": 'The test file has the class "{value}", which is not among: {known}.',
  "no-rows": 'No row has all inputs and a target. Look at the column "{column}".',
  "series-too-short": "A series of {rows} values is too short for {lags} lags.",
  "not-a-number": '"{value}" in the column "{column}" (sample {sample}) is not a clear number.',
  "unseen-category":
    '"{value}" in the column "{column}" (sample {sample}) did not occur in training. ' +
    "The known values are: {known}.",
  "cannot-forecast": 'A forecast needs values of "{column}" that are not known.',
  // Notes
  "stray-text":
    '"{text}" in {cell} is not a number and counts as missing ({count} in the column "{column}").',
  "assumed-decimal-point": 'The point in "{text}" ({cell}) was read as a decimal mark.',
  "thousands-mark": '"{text}" in {cell} was read as {value}.',
  "merged-spelling": '"{text}" in {cell} was read as "{value}".',
  "skipped-rows": "Rows left out as titles, units, totals or remarks: {rows}.",
  "samples-in-columns": "Each column was read as one sample.",
  "untrained-category":
    '"{value}" in the column "{column}" occurs in no training row, so it has no input of its own.',
} as const;

export type TableCode = keyof typeof TABLE_MESSAGES;
export type TableParameters = Record<string, string | number | (string | number)[]>;

/** `message` is English; the code and parameters let a page translate it. */
export interface TableNote {
  code: TableCode;
  parameters: TableParameters;
  message: string;
}

const LISTED = 20;
const QUOTED = 200;

export function fillMessage(template: string, parameters: TableParameters): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const items = [parameters[name]].flat();
    const shown = items.slice(0, LISTED).map((item) => String(item).slice(0, QUOTED));
    return shown.join(", ") + (items.length > LISTED ? ", …" : "");
  });
}

export function note(code: TableCode, parameters: TableParameters = {}): TableNote {
  return { code, parameters, message: fillMessage(TABLE_MESSAGES[code], parameters) };
}

export class TableError extends Error implements TableNote {
  override name = "TableError";
  readonly code: TableCode;
  readonly parameters: TableParameters;

  constructor(code: TableCode, parameters: TableParameters = {}) {
    super(note(code, parameters).message);
    this.code = code;
    this.parameters = parameters;
  }
}
