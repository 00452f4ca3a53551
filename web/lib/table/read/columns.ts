import { isDate, isMissing, isNumber, parseNumber, spellingKey, tidy } from "../cells";
import { note, TableError, type TableNote } from "../messages";
import type { Column, ColumnKind, DecimalMark, ReadOptions, Separator, Value } from "../types";
import { commonest, count, spread, type Cell } from "./grid";
import type { RawColumn } from "./layout";

const SAMPLE_CELLS = 500;
const LISTED_CELLS = 100;
const COMMA = /[,，]/;
const POINT = /[.．]/;
const THOUSANDS = /[.．][\d０-９]{3}(?!\d)/;

function isPresent(cell: Cell): cell is string | number {
  return typeof cell === "string" ? !isMissing(cell) : cell !== undefined;
}

function kindOf({ cells }: RawColumn): ColumnKind {
  const sample = spread(cells.filter(isPresent), SAMPLE_CELLS);
  const numbers = count(sample, (cell) => typeof cell === "number" || isNumber(cell));
  if (numbers * 2 >= sample.length) return "number";
  return count(sample, (cell) => isDate(String(cell))) * 2 > sample.length ? "date" : "category";
}

/** Cells such as 1,234 are settled by cells such as 0,5 that have only one reading. */
function findDecimalMark(
  columns: RawColumn[],
  separator: Separator | null | undefined,
  notes: TableNote[],
): DecimalMark {
  const proven = new Set<DecimalMark>();
  const unclear = new Map<DecimalMark, { text: string; cell: string; value: number }>();
  for (const { cells, address } of columns) {
    const marks = new Set<DecimalMark>();
    cells.forEach((text, sample) => {
      if (typeof text !== "string") return;
      const mark = COMMA.test(text) ? "," : ".";
      // Once the point is proven, only a column's first cell such as 1.234 can tell anything more.
      const isNews = proven.has(".") ? !marks.has(".") && THOUSANDS.test(text) : POINT.test(text);
      if (mark === "." && !isNews) return;
      const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")];
      if (point === null && comma === null) return;
      if (point === null || comma === null) return void proven.add(point === null ? "," : ".");
      marks.add(mark);
      const value = mark === "." ? comma : point;
      if (!unclear.has(mark)) unclear.set(mark, { text, cell: address(sample), value });
    });
    // 2.693 above 4,234 is more likely a slip than a jump by a thousand.
    if (marks.size > 1) throw new TableError("ambiguous-number", unclear.get(","));
  }
  const doubt = unclear.get(",") ?? unclear.get(".");
  const mark = proven.has(",") && !proven.has(".") ? "," : ".";
  if (!doubt) return mark;
  if (proven.size === 1) {
    const grouped = unclear.get(mark === "." ? "," : ".");
    if (grouped) notes.push(note("thousands-mark", grouped));
    return mark;
  }
  // Semicolons are what Excel writes where the point marks thousands.
  if (proven.size > 1 || unclear.has(",") || separator === ";") {
    throw new TableError("ambiguous-number", doubt);
  }
  if (separator && separator !== ",") notes.push(note("assumed-decimal-point", doubt));
  return ".";
}

function readNumbers(
  { name, cells, address }: RawColumn,
  parse: (text: string) => number | null,
  notes: TableNote[],
): Value[] {
  const strays: number[] = [];
  const values = cells.map((cell, sample) => {
    // Adding 0 turns −0, which JSON cannot keep, into 0.
    const value = typeof cell === "string" ? parse(cell) : (cell ?? null);
    if (value === null && isPresent(cell)) strays.push(sample);
    return value === null ? null : value + 0;
  });
  if (strays.length > 0) {
    const addresses = strays.slice(0, LISTED_CELLS).map(address);
    const first = { text: String(cells[strays[0]]), cell: addresses[0] };
    notes.push(note("stray-text", { ...first, column: name, count: strays.length, addresses }));
  }
  return values;
}

function readLabels({ cells }: RawColumn): (string | null)[] {
  return cells.map((cell) => (isPresent(cell) && tidy(String(cell))) || null);
}

/** Gives "male", "Male" and "MALE." the spelling that is most frequent. */
function mergeSpellings(column: RawColumn, notes: TableNote[]): Value[] {
  const labels = readLabels(column);
  const groups = new Map<string, string[]>();
  const groupOf = new Map<string, string[]>();
  for (const label of labels) {
    if (label === null) continue;
    if (!groupOf.has(label)) {
      const key = spellingKey(label);
      if (!groups.has(key)) groups.set(key, []);
      groupOf.set(label, groups.get(key)!);
    }
    groupOf.get(label)!.push(label);
  }
  const usual = new Map([...groups.values()].map((group) => [group, commonest(group)]));
  const reported = new Set<string>();
  return labels.map((text, sample) => {
    if (text === null) return null;
    const value = usual.get(groupOf.get(text)!)!;
    if (value !== text && !reported.has(text) && reported.size < LISTED_CELLS) {
      reported.add(text);
      notes.push(note("merged-spelling", { text, value, cell: column.address(sample) }));
    }
    return value;
  });
}

/** Gives each column its kind and values. */
export function readColumns(
  raw: RawColumn[],
  options: Pick<ReadOptions, "decimal" | "textColumns">,
  separator?: Separator | null,
): { columns: Column[]; decimal: DecimalMark; notes: TableNote[] } {
  const notes: TableNote[] = [];
  const asText = new Set(options.textColumns);
  const kinds = raw.map((column) => (asText.has(column.name) ? "category" : kindOf(column)));
  const numeric = raw.filter((_, index) => kinds[index] === "number");
  const decimal = options.decimal ?? findDecimalMark(numeric, separator, notes);
  // Unless a mark was chosen, a lone 0,5 among decimal points is still clear.
  const parse = (text: string): number | null =>
    parseNumber(text, decimal) ?? (options.decimal ? null : parseNumber(text, ","));
  const columns = raw.map((column, index): Column => {
    const [name, kind] = [column.name, kinds[index]];
    if (kind === "number") return { name, kind, values: readNumbers(column, parse, notes) };
    const verbatim = kind === "date" || asText.has(name);
    return { name, kind, values: verbatim ? readLabels(column) : mergeSpellings(column, notes) };
  });
  return { columns, decimal, notes };
}
