/**
 * Number columns leave the worker as typed arrays. As plain ones they would arrive a boxed number
 * a cell, which stalls the page there and again at each later message.
 */
import type { Column, OpenedTable, Value } from "../../../lib/table/types";

export interface PackedTable extends Omit<OpenedTable, "columns"> {
  columns: (Omit<Column, "values"> & { values: Value[] | Float64Array })[];
}

export function packed(table: OpenedTable): PackedTable {
  const columns = table.columns.map((column) => {
    if (column.kind !== "number") return column;
    const values = new Float64Array(column.values.length);
    column.values.forEach((value, row) => (values[row] = (value as number | null) ?? NaN));
    return { ...column, values };
  });
  return { ...table, columns };
}

function plain(numbers: Float64Array): Value[] {
  const values: Value[] = [];
  for (let row = 0; row < numbers.length; row++) values.push(numbers[row]);
  // In a second pass, so that a column with no gap stays an array of unboxed numbers.
  for (let row = 0; row < numbers.length; row++) if (Number.isNaN(numbers[row])) values[row] = null;
  return values;
}

export function unpacked(table: PackedTable): OpenedTable {
  const columns = table.columns.map(({ values, ...rest }) => ({
    ...rest,
    values: Array.isArray(values) ? values : plain(values),
  }));
  return { ...table, columns };
}
