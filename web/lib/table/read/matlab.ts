import { checkCellCount } from "../limits";
import { TableError } from "../messages";
import type { Grid } from "./grid";

const START = /^\s*(?:[A-Za-z]\w*\s*=\s*\[|\[\s*(?:[-+.\d]|NaN))/;
const MATRIX = /\s*(?:([A-Za-z]\w*)\s*=\s*)?\[([^[\]]*)\](\.?')?[\s;,]*/gy;
const ENTRY = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan|inf)$/i;
const DISPLAY = /^ *(?:1\.0+e[+-]\d+ \*|Columns \d+ through \d+|列 \d+ 至 \d+|\d+ 至 \d+ 列) *$/m;

function transpose(rows: string[][]): string[][] {
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

function parseMatrix(body: string): string[][] {
  const rows: string[][] = [];
  let cells = 0;
  for (const line of body.split(/[;\n]/)) {
    const row = line.match(/[^\s,]+/g);
    if (!row) continue;
    const text = row.find((entry) => !ENTRY.test(entry));
    if (text) throw new TableError("matlab-syntax", { text });
    checkCellCount((cells += row.length));
    rows.push(row);
    const [found, expected] = [row.length, rows[0].length];
    if (found !== expected) {
      throw new TableError("uneven-row", { row: rows.length, found, expected });
    }
  }
  if (rows.length === 0) throw new TableError("no-data");
  return rows;
}

/** Joins matrices such as P and T along the side that they share: the samples. */
function join(matrices: { name: string; rows: string[][] }[]): Grid {
  const [{ rows: first }] = matrices;
  const sameWidth = matrices.every(({ rows }) => rows[0].length === first[0].length);
  const sameHeight = matrices.every(({ rows }) => rows.length === first.length);
  if (!sameWidth && !sameHeight) {
    throw new TableError("matlab-sizes", { names: matrices.map(({ name }) => name) });
  }
  const inColumns = sameWidth && (!sameHeight || first[0].length >= first.length);
  const parts = matrices.map(({ rows }) => (inColumns ? rows : transpose(rows)));
  const variables = parts.flat();
  checkCellCount(variables.length * variables[0].length);
  return {
    format: "matlab",
    rows: inColumns ? variables : transpose(variables),
    orientation: inColumns ? "columns" : "rows",
    names: parts.flatMap((part, index) => part.map(() => matrices[index].name)),
  };
}

/** Reads `[1 2; 3 4]` or `P = […]; T = […]';`. Null for text of another kind. */
export function readMatlab(text: string): Grid | null {
  const display = DISPLAY.exec(text);
  if (display) throw new TableError("matlab-display", { text: display[0].trim() });
  if (!text.includes("[")) return null;
  const code = text.replace(/%.*|\.\.\..*\n?|^(?:clc|clear|close)\b[\w ;,]*$/gm, " ");
  if (!START.test(code)) return null;
  const matches = [...code.matchAll(MATRIX)];
  const rest = code.slice(matches.reduce((length, [match]) => length + match.length, 0));
  if (rest) throw new TableError("matlab-syntax", { text: rest.trim().slice(0, 30) });
  const matrices = matches.map(([, name = "", body, transposed]) => {
    const rows = parseMatrix(body);
    return { name, rows: transposed ? transpose(rows) : rows };
  });
  return matrices.length > 1 ? join(matrices) : { format: "matlab", rows: matrices[0].rows };
}
