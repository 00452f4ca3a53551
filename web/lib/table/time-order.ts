import type { Table, Value } from "./types";

/** Sorts as the date does. Null unless the year comes first: 01/02/2024 has two readings. */
function sortKey(date: Value): string | null {
  const parts = /^\d{4}\D/.test(String(date)) ? String(date).match(/\d+/g) : null;
  return parts?.map((part) => part.padStart(4, "0")).join() ?? null;
}

/** A series runs down the table, unless its dates show that the newest row comes first. */
export function timeOrder({ columns }: Table): number[] {
  const rows = [...columns[0].values.keys()];
  const keys = columns.find(({ kind }) => kind === "date")?.values.map(sortKey) ?? [];
  const known = keys.filter((key) => key !== null);
  const falls = known.every((key, index) => index === 0 || key <= known[index - 1]);
  return falls && known[0] !== known.at(-1) ? rows.reverse() : rows;
}
