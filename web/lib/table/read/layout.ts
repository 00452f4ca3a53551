import { checkCellCount } from "../limits";
import { note, TableError, type TableNote } from "../messages";
import { uniqueNames } from "../names";
import type { Orientation, ReadOptions } from "../types";
import { cellName, commonest, count, isFilled, isValue, isWord } from "./grid";
import type { Cell, Grid, Line } from "./grid";
import {
  columnNames,
  distinctCells,
  findFirstSample,
  findNameLine,
  findShape,
  type Shape,
} from "./header";

const TOTAL =
  /^(?:(?:grand )?totals?|sum|mean|average|avg|min|max|std|合 ?计|总 ?计|总和|平均值?|均值|最[大小]值|标准差)[:：]?$/i;
/** A bare matrix with more rows than this is taken to have a sample a row, however wide. */
const MOST_VARIABLE_ROWS = 20;

export interface RawColumn {
  name: string;
  cells: Cell[];
  /** Where the user finds a sample's cell, such as C17. */
  address: (sample: number) => string;
}

export interface Layout {
  columns: RawColumn[];
  rowNumbers: number[];
  headerRows: number;
  orientation: Orientation;
  notes: TableNote[];
}

function toLines(rows: Cell[][]): Line[] {
  const lines: Line[] = [];
  rows.forEach((cells, index) => {
    if (cells.some(isFilled)) lines.push({ index, cells });
  });
  if (lines.length === 0) throw new TableError("no-data");
  return lines;
}

function usedColumns(lines: Line[]): number[] {
  const used: boolean[] = [];
  for (const { cells } of lines) {
    for (let column = 0; column < cells.length; column++) used[column] ||= isFilled(cells[column]);
  }
  return used.flatMap((filled, column) => (filled ? [column] : []));
}

/** Leaves out titles and section names: a few words in a wide table. */
function variableLines(lines: Line[]): Line[] {
  const width = lines.reduce((most, { cells }) => Math.max(most, count(cells, isFilled)), 0);
  const isTitle = (line: Line): boolean =>
    !line.cells.some(isValue) &&
    (distinctCells(line) === 1 || count(line.cells, isFilled) * 2 <= width);
  const wide = lines.filter((line) => !isTitle(line));
  return wide.length > 0 ? wide : lines;
}

/** Samples are columns in a wide table with no header, whose rows are named or few. */
function guessOrientation(all: Line[]): Orientation {
  const lines = variableLines(all);
  const width = count(lines[0].cells, isFilled);
  if (width <= lines.length || width < 4) return "rows";
  const rows = lines.map((line) => line.cells.filter(isFilled));
  if (rows[0].slice(1).some(isWord)) return "rows";
  const labels = new Set(rows.map(([label]) => label).filter(isWord));
  if (labels.size === rows.length) return "columns";
  const isBare = !rows.some((row) => row.some(isWord));
  const isFlat = rows.length <= MOST_VARIABLE_ROWS && width >= 2 * rows.length;
  return isBare && isFlat ? "columns" : "rows";
}

function transpose(lines: Line[]): Line[] {
  const columns = usedColumns(lines);
  checkCellCount(columns.length * lines.length);
  return columns.map((index) => ({ index, cells: lines.map(({ cells }) => cells[index]) }));
}

/** Drops totals and remarks from the end, and a header that is repeated further down. */
function withoutExtras(lines: Line[], header: Line | undefined, { width, valued }: Shape): Line[] {
  const isExtra = (line: Line): boolean => {
    const column = line.cells.findIndex(isFilled);
    const label = line.cells[column];
    if (!isWord(label)) return false;
    const isTotal = TOTAL.test(label);
    const isRemark =
      width > 1 && (distinctCells(line) === 1 || (valued.length > 1 && line.cells.every(isWord)));
    // "Average" may also be a category, but then other rows have it too.
    return (isTotal || isRemark) && count(lines, ({ cells }) => cells[column] === label) === 1;
  };
  const earliest = Math.max(1, lines.length - 20);
  let end = lines.length;
  while (end > earliest && isExtra(lines[end - 1])) end--;
  const repeatsHeader = ({ cells }: Line): boolean =>
    width > 1 && !!header?.cells.every((name, column) => name === cells[column]);
  return lines.slice(0, end).filter((line) => !repeatsHeader(line));
}

/** In text, a cell too many, or one too few between spaces, shifts values to the wrong column. */
function checkWidths(lines: Line[], expected: number, exact: boolean): void {
  for (const { index, cells } of lines) {
    const found = cells.length;
    if (found > expected ? cells.slice(expected).some(isFilled) : exact && found < expected) {
      throw new TableError("uneven-row", { row: index + 1, found, expected });
    }
  }
}

function usualWidth(lines: Line[]): number {
  return commonest(lines.map(({ cells }) => cells.length));
}

/** Finds the table among a file's cells. */
export function findLayout(grid: Grid, options: ReadOptions): Layout {
  const all = toLines(grid.rows);
  const orientation = options.orientation ?? grid.orientation ?? guessOrientation(all);
  const turned = orientation === "columns";
  const spaced = grid.separator === " ";
  const variables = turned ? variableLines(all) : [];
  if (turned && spaced) checkWidths(variables, usualWidth(variables), true);
  const lines = turned ? transpose(variables) : all;

  const shape = findShape(lines);
  const headerRows = options.headerRows ?? (grid.format === "matlab" ? 0 : undefined);
  const start =
    headerRows === undefined
      ? findFirstSample(lines, shape)
      : count(lines, ({ index }) => index < headerRows);
  const below = lines.slice(start);
  if (below.length === 0) throw new TableError("no-data");

  // Spaces split a title into words too, so there a header must have a word for each column.
  const width = usualWidth(below);
  const fits = ({ cells }: Line): boolean =>
    spaced ? cells.length === width : grid.format !== "text" || cells.length * 2 > width;
  const above = lines.slice(0, start).filter(fits);
  const header = findNameLine(above, usedColumns(below));
  const samples = withoutExtras(below, header, shape);
  if (samples.length === 0) throw new TableError("no-data");
  if (grid.format === "text" && !turned)
    checkWidths(samples, header?.cells.length ?? width, spaced);

  const used = usedColumns(header ? [header, ...samples] : samples);
  checkCellCount(used.length * samples.length);
  const groups = above.find(({ index }) => index + 1 === header?.index);
  const given = orientation === grid.orientation ? grid.names : undefined;
  const names = uniqueNames(given ?? columnNames(used, header, groups));
  const columns = used.map((column, position) => ({
    name: names[position],
    cells: samples.map(({ cells }) => cells[column]),
    address: (sample: number): string =>
      turned
        ? cellName(variables[column].index, samples[sample].index)
        : cellName(samples[sample].index, column),
  }));

  const kept = new Set(turned ? variables : [header, ...samples]);
  const skipped = all.filter((line) => !kept.has(line)).map(({ index }) => index + 1);
  const notes = skipped.length > 0 ? [note("skipped-rows", { rows: skipped })] : [];
  if (turned && !options.orientation) notes.push(note("samples-in-columns"));
  const rowNumbers = samples.map(({ index }) => index + 1);
  return { columns, rowNumbers, headerRows: headerRows ?? below[0].index, orientation, notes };
}
