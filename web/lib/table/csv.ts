import Papa from "papaparse";

export type CsvCell = string | number | boolean | null | undefined;

// What a spreadsheet would run as a formula. A signed number, such as the class "-1", is harmless.
const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** CSV for Excel: the byte-order mark tells it the encoding, and formulas get an apostrophe. */
export function toCsv(rows: CsvCell[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" && !Number.isFinite(cell) ? null : cell)),
  );
  // Where Excel splits at semicolons or tabs, an unquoted one could start a formula mid-cell.
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[;\t]/.test(cell);
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
