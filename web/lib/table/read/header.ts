import { tidy } from "../cells";
import { commonest, count, isFilled, isValue, isWord, spread, type Cell, type Line } from "./grid";

const SAMPLE_LINES = 50;
const UNIT =
  /^(?:[([（].*[)\]）]|[%‰°℃$¥€£-]|°[CFK]|[kmcnµμMG]?(?:m[23²³]?|g|s|L|l|Pa|N|W|Wh|V|J|Hz|mol)|\S{1,4}\/\S{1,4}|min|h|K|t|ppm|rpm|bar|days?|years?|units?|单位|[万亿]?[元吨人]|[天米度个])$/;

/** What the samples look like, judged from the lower half of the table. */
export interface Shape {
  /** The number of filled cells in a typical sample. */
  width: number;
  /** The columns that hold numbers or dates. */
  valued: number[];
}

export function findShape(lines: Line[]): Shape {
  const filled = (line: Line): number => count(line.cells, isFilled);
  const lower = spread(lines.slice(Math.floor(lines.length / 2)), SAMPLE_LINES);
  const withValues = lower.filter((line) => line.cells.some(isValue));
  const sample = withValues.length * 4 > lower.length ? withValues : lower;
  const balance: number[] = [];
  for (const { cells } of sample) {
    cells.forEach((cell, column) => {
      balance[column] = (balance[column] ?? 0) + Number(isValue(cell)) - Number(isWord(cell));
    });
  }
  const valued = balance.flatMap((lead, column) => (lead > 0 ? [column] : []));
  return { width: commonest(sample.map(filled)), valued };
}

/** Whether a line has words where the samples have values. */
function isHeading({ cells }: Line, { valued }: Shape): boolean {
  const words = count(valued, (column) => isWord(cells[column]));
  return words > 0 && words >= count(valued, (column) => isValue(cells[column]));
}

export function distinctCells({ cells }: Line): number {
  return new Set(cells.filter(isFilled)).size;
}

/** The position among `lines` of the first sample. */
export function findFirstSample(lines: Line[], shape: Shape): number {
  const isWide = (line: Line): boolean => count(line.cells, isFilled) * 2 > shape.width;
  if (shape.valued.length === 0) {
    return lines.findIndex((line) => distinctCells(line) >= Math.min(shape.width, 2)) + 1;
  }
  const hasValues = (line: Line): boolean =>
    !isHeading(line, shape) && shape.valued.some((column) => isValue(line.cells[column]));
  const first = Math.max(
    0,
    lines.findIndex((line) => isWide(line) && hasValues(line)),
  );
  // Samples that are mostly gaps may stand between the header and the first full one.
  const headings = lines.slice(0, first).filter((line) => isWide(line) && isHeading(line, shape));
  // Below a full line of words, a line with some numbers is a sample with a stray word.
  const isWords = (line: Line): boolean =>
    distinctCells(line) >= shape.width && !line.cells.some(isValue);
  const header = headings.findLast(isWords) ?? headings.at(-1);
  if (header) {
    const next = lines.indexOf(header) + 1;
    return next < first && isUnits(lines[next]) ? next + 1 : next;
  }
  let start = first;
  while (start > 0 && hasValues(lines[start - 1]) && !lines[start - 1].cells.some(isWord)) start--;
  return start;
}

function isUnits({ cells }: Line): boolean {
  const filled = cells.filter(isFilled);
  const units = count(filled, (cell) => UNIT.test(String(cell)));
  return units * 2 > filled.length && !filled.some(isValue);
}

/** Among titles, group names and units: the last of the lines that name the most columns. */
export function findNameLine(above: Line[], columns: number[]): Line | undefined {
  let best: Line | undefined;
  let most = 0;
  for (const line of above) {
    const named = new Set(columns.map((column) => line.cells[column]).filter(isFilled)).size;
    const isTitle =
      named === 1 && columns.length > 1 && (columns.length > 2 || isFilled(line.cells[columns[0]]));
    const isUnitsBelow = best !== undefined && most * 2 > columns.length && isUnits(line);
    if (named === 0 || isTitle || isUnitsBelow || named < most) continue;
    [best, most] = [line, named];
  }
  return best;
}

/** A name that is missing or repeated takes the group name above it. */
export function columnNames(columns: number[], names?: Line, groups?: Line): string[] {
  const text = (cell: Cell): string => tidy(String(cell ?? ""));
  const own = columns.map((column) => text(names?.cells[column]));
  if (!groups || distinctCells(groups) < 2) return own;
  let group = "";
  return own.map((name, index) => {
    const above = text(groups.cells[columns[index]]);
    group = above || group;
    if (name === "") return above;
    const repeated = own.indexOf(name) !== own.lastIndexOf(name);
    return repeated && group !== name ? `${group} ${name}`.trim() : name;
  });
}
