import Papa from "papaparse";
import { checkCellCount } from "../limits";
import { TableError } from "../messages";
import type { Separator } from "../types";
import { commonest, isWord, spread, type Grid } from "./grid";
import { readMatlab } from "./matlab";
import { DELIMITERS, guessSeparator, splitAtSpaces } from "./separator";

const SAMPLE_LINES = 100;
const PROGRESS_ROWS = 5000;

/** Lines up a header whose names hold spaces, or that leaves the row numbers unnamed. */
function alignHeader(rows: string[][], lines: string[]): void {
  const width = commonest(spread(rows, SAMPLE_LINES).map((row) => row.length));
  rows.slice(0, SAMPLE_LINES).forEach((row, index) => {
    if (row.length === width || row.length === 0 || !row.every(isWord)) return;
    const names = lines[index].trim().split(/\s{2,}|\t/);
    const counted = ["0,1", "1,2"].includes(`${rows[index + 1]?.[0]},${rows[index + 2]?.[0]}`);
    if (names.length === width) rows[index] = names;
    else if (row.length === width - 1 && counted) row.unshift("");
  });
}

function split(text: string, separator: Separator, progress: (done: number) => void): string[][] {
  const rows: string[][] = [];
  let cells = 0;
  const add = (row: string[], done: number): void => {
    checkCellCount((cells += row.length || 1));
    if (rows.push(row) % PROGRESS_ROWS === 0) progress(done);
  };
  if (separator === " " || separator === "none") {
    const lines = text.split("\n");
    for (const line of lines) {
      const row = separator === " " ? splitAtSpaces(line) : [line.trim().replace(/^"|"$/g, "")];
      add(row, rows.length / lines.length);
    }
    if (separator === " ") alignHeader(rows, lines);
    return rows;
  }
  // Papa Parse sees a quote only straight after the separator.
  const tight = text.replace(new RegExp(`([${separator}]) +"(?=[^"${separator}\n])`, "g"), '$1"');
  Papa.parse<string[]>(tight, {
    delimiter: separator,
    newline: "\n",
    step: ({ data, errors, meta }) => {
      if (errors.length > 0) throw new TableError("broken-quote", { row: rows.length + 1 });
      for (let index = 0; index < data.length; index++) data[index] = data[index].trim();
      add(data, meta.cursor / tight.length);
    },
  });
  return rows;
}

export function readText(
  source: string,
  chosen: Separator | undefined,
  progress: (done: number) => void,
): Grid {
  // A code fence and Excel's "sep=" line are emptied, so that rows keep their numbers.
  let text = source
    .replace(/^\ufeff/, "")
    .replace(/\r+\n|\r/g, "\n")
    .replace(/^```\w* *$/gm, "");
  const declared = DELIMITERS.find((delimiter) => text.startsWith(`sep=${delimiter}\n`));
  if (declared) text = text.slice(text.indexOf("\n"));
  const matrix = chosen ? null : readMatlab(text);
  if (matrix) return matrix;
  const separator = chosen ?? declared ?? guessSeparator(text);
  return { format: "text", separator, rows: split(text, separator, progress) };
}
