import { flagsAround, renames } from "./class-columns";
import { findColumns } from "./names";
import { toTable } from "./schema";
import type { Column, ColumnRole, RoleReason, Roles, TableInput, Value } from "./types";

const ID_NAME =
  /^(?:#|no\.?|nr\.?|number|index|idx|row|sample|name|unnamed: 0|样本|样品|姓名|名称)$|(?:^|[ _.-])(?:id|no\.?)$|[序编学工]号$|样[本品]号$/i;
const DATE_NAME = /(?:^|[ _])(?:date|timestamp)$|日期$/i;
const TARGET_NAME = /^(?:y|t|out|outputs?|targets?|输出|目标)$/i;
/** A column with no more than this share of its cells filled is almost empty. */
const ALMOST_EMPTY = 0.25;
const MOST_CODES = 10;
const MOST_CATEGORIES = 100;

function present({ values }: Column): Value[] {
  return values.filter((value) => value !== null);
}

function isAlmostEmpty({ values }: Column): boolean {
  let filled = 0;
  return !values.some((value) => value !== null && ++filled > values.length * ALMOST_EMPTY);
}

function varies({ values }: Column): boolean {
  const first = values.find((value) => value !== null);
  return values.some((value) => value !== null && value !== first);
}

function countsRows({ values }: Column): boolean {
  const [first] = values;
  const counts =
    (first === 0 || first === 1) && values.every((value, row) => value === first + row);
  return counts && values.length > 2;
}

function whyUnusable(column: Column): RoleReason | null {
  const { name, kind } = column;
  if (isAlmostEmpty(column)) return "almost-empty";
  if (kind === "date" || DATE_NAME.test(name)) return "date";
  const namedAsId = ID_NAME.test(name) || /[a-z](?:Id|ID)$/.test(name);
  if (kind === "number" && !namedAsId) return null;
  const values = present(column);
  if (kind === "number") {
    if (!values.every(Number.isInteger)) return null;
    if (countsRows(column)) return "row-number";
    // NO is also nitric oxide.
    return !name.endsWith("NO") && new Set(values).size * 2 > values.length ? "id" : null;
  }
  const distinct = new Set(values).size;
  if (distinct === values.length && (namedAsId || distinct > 4)) return "id";
  const mostlyDistinct = distinct > MOST_CODES && distinct * 2 > values.length;
  return mostlyDistinct || distinct > MOST_CATEGORIES ? "free-text" : null;
}

/** Of columns named as two matrices, such as x1, x2, y1, y2, those of the second. */
function targetMatrix(columns: Column[]): Column[] {
  const stemOf = ({ name }: Column): string => name.replace(/[ _]?\d+$/, "");
  const stems = columns.map(stemOf);
  const start = stems.findIndex((stem) => stem !== stems[0]);
  const second = start > 0 && TARGET_NAME.test(stems[start]) ? columns.slice(start) : [];
  const isPart = (column: Column, index: number): boolean =>
    column.kind === "number" &&
    stemOf(column) === stems[start] &&
    column.name.endsWith(`${index + 1}`);
  return second.every(isPart) ? second : [];
}

function suggestTask(
  targets: Column[],
  flags: Column[],
  inputs: number,
): Pick<Roles, "task" | "taskReason"> {
  const [target] = targets;
  const single = targets.length === 1;
  if (flags.length > 0 && flags.length === targets.length) {
    const areFlags = flags.every((column) => targets.includes(column));
    if (areFlags) return { task: "classification", taskReason: "column-a-class" };
  }
  if (single && target.kind === "category") {
    return { task: "classification", taskReason: "text-target" };
  }
  if (single && inputs === 0) return { task: "series", taskReason: "one-column" };
  const values = single ? present(target) : [];
  const codes = values.every(Number.isInteger) ? new Set(values).size : 0;
  const repeated = values.length >= (codes === 2 ? 4 : 3 * codes);
  return codes >= 2 && codes <= MOST_CODES && repeated
    ? { task: "classification", taskReason: "few-codes" }
    : { task: "regression", taskReason: "numeric-target" };
}

/** Suggests each column's role and the task, around the target if one has been chosen. */
export function suggestRoles(input: TableInput, target?: string | string[]): Roles {
  const table = toTable(input);
  const unusable = new Map(table.columns.map((column) => [column, whyUnusable(column)]));
  let usable = table.columns.filter((column) => !unusable.get(column));
  // Beside one other column, 1, 2, 3… is the x of a curve rather than a row number.
  const counter = usable.length > 2 ? usable.find(countsRows) : undefined;
  if (counter) unusable.set(counter, "row-number");
  usable = usable.filter((column) => column !== counter);

  const last = usable.findLast(varies) ?? usable.at(-1);
  const named = target === undefined ? undefined : findColumns(table, [target].flat());
  const first = named ? named[0] : last;
  const around = first ? flagsAround(first, usable) : [];
  // With no other column, the flags are a truth table's inputs and output.
  const flags = around.length < usable.length ? around : [];
  const usual = [flags, targetMatrix(usable), last ? [last] : []].find(({ length }) => length > 0);
  const targets = named ?? usual ?? [];
  const others = usable.filter((column) => !targets.includes(column));
  const task = suggestTask(targets, flags, others.length);

  const isLabel = task.task === "classification" && targets.length === 1;
  const telling = others.filter(
    (column) => flags.includes(column) || (isLabel && renames(targets[0], column)),
  );
  if (telling.length < others.length) {
    for (const column of telling) unusable.set(column, "gives-answer");
  }
  const columns = table.columns.map((column): ColumnRole => {
    const { name } = column;
    if (targets.includes(column)) {
      return { name, role: "target", reason: target === undefined ? "last-usable" : "chosen" };
    }
    const reason = unusable.get(column);
    return { name, role: reason ? "ignored" : "input", reason: reason ?? column.kind };
  });
  const inputs = columns.filter(({ role }) => role === "input").map(({ name }) => name);
  return { target: targets.map(({ name }) => name), inputs, ...task, columns };
}
