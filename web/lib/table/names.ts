import { tidy } from "./cells";
import { TableError } from "./messages";
import type { Column, Table } from "./types";

/** Empty names become V1, V2… by position, and repeated ones are numbered. */
export function uniqueNames(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set(names.filter((name) => counts.get(name) === 1));
  const lastNumber = new Map<string, number>();
  return names.map((name, index) => {
    if (name !== "" && counts.get(name) === 1) return name;
    const stem = name === "" ? "V" : `${name} `;
    let number = Math.max(name === "" ? index : 0, lastNumber.get(stem) ?? 0) + 1;
    while (taken.has(stem + number)) number++;
    lastNumber.set(stem, number);
    taken.add(stem + number);
    return stem + number;
  });
}

function nameKey(name: string): string {
  return tidy(name).normalize("NFKC").toLowerCase().replace(/[ _]/g, "");
}

/** Finds columns by exact name, or else by the one name that differs only in case or spacing. */
export function findColumns(table: Table, names: string[]): Column[] {
  const exact = new Map(table.columns.map((column) => [column.name, column]));
  const wanted = new Set(names);
  return names.map((name) => {
    const column = exact.get(name);
    if (column) return column;
    const key = nameKey(name);
    const close = table.columns.filter((c) => !wanted.has(c.name) && nameKey(c.name) === key);
    if (close.length === 1) return close[0];
    throw new TableError("missing-column", { column: name, columns: [...exact.keys()] });
  });
}
