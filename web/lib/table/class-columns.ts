/** Classes written in more than one column. As inputs, the others would give the answer away. */
import type { Column, Value } from "./types";

/** In a shorter table, an honest input may match the classes by chance. */
const FEWEST_MATCHING_ROWS = 20;

/** 1 for a row of this column's class, and 0 or −1 for the others. */
function isFlag({ kind, values }: Column): boolean {
  const isBinary = (value: Value): boolean => value === 1 || value === 0 || value === -1;
  const flagsOnly = kind === "number" && values.every((value) => value === null || isBinary(value));
  return flagsOnly && values.includes(1);
}

/**
 * The adjacent columns around `member` of which each row has a 1 in exactly one, as the toolbox
 * writes classes. Empty if there are none.
 */
export function flagsAround(member: Column, columns: Column[]): Column[] {
  if (!isFlag(member)) return [];
  let group: Column[] = [];
  let open = new Set<number>();
  for (const column of columns.toReversed()) {
    const { values } = column;
    const clashes = (): boolean => values.some((value, row) => value === 1 && !open.has(row));
    const flags = isFlag(column);
    if (!flags || clashes()) group = [];
    if (!flags) continue;
    if (group.length === 0) open = new Set(values.keys());
    group.unshift(column);
    for (const row of open) if (values[row] === 1) open.delete(row);
    const complete = [...open].every((row) => group.some((each) => each.values[row] === null));
    if (!complete) continue;
    if (group.length > 1 && group.includes(member)) return group;
    group = [];
  }
  return [];
}

/** Whether a column is the target's classes under other names, as a code beside a label is. */
export function renames(target: Column, column: Column): boolean {
  const nameOf = new Map<Value, Value>();
  let matching = 0;
  const consistent = target.values.every((label, row) => {
    const name = column.values[row];
    if (label === null || name === null) return true;
    if (!nameOf.has(label)) nameOf.set(label, name);
    matching++;
    return nameOf.get(label) === name;
  });
  const oneToOne = nameOf.size > 1 && new Set(nameOf.values()).size === nameOf.size;
  return consistent && oneToOne && matching >= Math.max(FEWEST_MATCHING_ROWS, 3 * nameOf.size);
}
