import type { CsvCell } from "../../lib/table/csv";
import { along } from "./field";
import type { Plot } from "./types";

type Column = CsvCell[];

const same = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  a.length === b.length && Array.from(a).every((value, i) => value === b[i]);

/** Series that share their x values share a column for them, as a spreadsheet's charts expect. */
function seriesColumns(plot: Plot): Column[] {
  const drawn = plot.series.filter(({ x, passive, label }) => x.length > 0 && (label || !passive));
  return drawn.flatMap(({ label, x, y, right }, i) => {
    const axis = (right && plot.right ? plot.right : plot.y).label;
    const values = [label && label !== axis ? `${label} (${axis})` : axis, ...Array.from(y)];
    const shared = i > 0 && same(x, drawn[i - 1].x);
    return shared ? [values] : [[plot.x.label, ...Array.from(x)], values];
  });
}

function fieldColumns(plot: Plot): Column[] {
  if (!plot.field) return [];
  const { x, y, layers } = plot.field;
  const cells = Array.from({ length: x.count * y.count }, (_, cell) => cell);
  return [
    [plot.x.label, ...cells.map((cell) => along(x, cell % x.count))],
    [plot.y.label, ...cells.map((cell) => along(y, Math.floor(cell / x.count)))],
    ...layers.map(({ label, values }) => [label, ...Array.from(values)]),
  ];
}

/** A plot's numbers as the rows of a table, under a row of names. */
export function tableOf(plot: Plot): CsvCell[][] {
  const columns = [...seriesColumns(plot), ...fieldColumns(plot)];
  const length = Math.max(0, ...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) => columns.map((column) => column[row]));
}
