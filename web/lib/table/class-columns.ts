/** Classes written in more than one column. As inputs, the others would give the answer away. */
import type { Column, Value } from "./types";

/** In a shorter table, an honest input may match the classes by chance. */
const FEWEST_MATCHING_ROWS = 20;
const [ON, MISSING] = [1, 2];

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
  // The rows that have their 1 in the group, or a gap that may hide it.
  const settled = new Uint8Array(member.values.length);
  for (const column of [...columns].reverse()) {
    const { values } = column;
    const flags = isFlag(column);
    if (!flags || values.some((value, row) => value === 1 && settled[row] === ON)) group = [];
    if (!flags) continue;
    if (group.length === 0) settled.fill(0);
    group.unshift(column);
    values.forEach((value, row) => {
      if (value === 1) settled[row] = ON;
      else if (value === null) settled[row] ||= MISSING;
    });
    if (settled.includes(0)) continue;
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
