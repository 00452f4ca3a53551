import Papa from "papaparse";
import { isNumber } from "../cells";
import { TableError } from "../messages";
import { SEPARATORS, type Separator } from "../types";
import { count, spread } from "./grid";

const SAMPLE_LINES = 100;
const SAMPLE_WIDTH = 2000;
/** A quoted text, a date with its time, or a run of other characters. */
const SPACED_CELL = /"[^"]*"|\d{4}[-/]\d\d?[-/]\d\d? \d\d?:\S+|\S+/g;

export const DELIMITERS = SEPARATORS.filter((separator) => ![" ", "none"].includes(separator));

export function splitAtSpaces(line: string): string[] {
  const cells = line.replace(/^\s*[#%]\s/, "").match(SPACED_CELL) ?? [];
  return cells.map((cell) => (cell[0] === '"' ? cell.replace(/^"|"$/g, "").trim() : cell));
}

interface Trial {
  separator: Separator;
  /** Whether most lines fall into several cells. */
  splits: boolean;
  /** Whether most lines keep a cell that is several numbers with spaces between. */
  lumps: boolean;
  numbers: number;
}

function trySeparator(lines: string[], separator: Separator): Trial {
  const rows = lines.map((line) =>
    separator === " "
      ? splitAtSpaces(line)
      : (Papa.parse<string[]>(line, { delimiter: separator }).data[0] ?? []).map((c) => c.trim()),
  );
  const most = (test: (row: string[]) => boolean): boolean => count(rows, test) * 2 > rows.length;
  const isLump = (cell: string): boolean =>
    /\s/.test(cell) && !isNumber(cell) && splitAtSpaces(cell).every(isNumber);
  return {
    separator,
    splits: most((row) => row.length > 1),
    lumps: most((row) => row.some(isLump)),
    numbers: count(rows.flat(), isNumber),
  };
}

/** One name above lines such as 2,5 may as well be a title above two columns. */
function refuseCommaList([name, ...values]: string[]): void {
  const text = values.find((line) => line.includes(","));
  const isList = values.every((line) => /^[+-]?\d+(?:,\d+)?$/.test(line.trim()));
  if (text && isList && !name.includes(",")) throw new TableError("ambiguous-separator", { text });
}

/** Papa Parse's own guess knows no spaces, and is misled by titles and decimal commas. */
export function guessSeparator(text: string): Separator {
  const head = text.split("\n", 10 * SAMPLE_LINES).filter((line) => line.trim() !== "");
  const lines = spread(head, SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_WIDTH));
  refuseCommaList(lines);
  const withDigits = lines.filter((line) => /\d/.test(line));
  const body = withDigits.length * 2 >= lines.length ? withDigits : lines;
  const spaced = trySeparator(body, " ");
  const [best] = DELIMITERS.map((delimiter) => trySeparator(body, delimiter))
    .filter(({ splits }) => splits)
    .sort((a, b) => b.numbers - a.numbers);
  if (!best) return spaced.splits ? " " : "none";
  return best.lumps && spaced.numbers >= best.numbers ? " " : best.separator;
}
