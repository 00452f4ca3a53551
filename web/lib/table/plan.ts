import { checkCellCount } from "./limits";
import { TableError } from "./messages";
import { findColumns } from "./names";
import { suggestRoles } from "./roles";
import type { Column, EncodedInput, Encoding, Table, TableData, Task } from "./types";

const USUAL_LAGS = 5;

function checkRoles(inputs: Column[], targets: Column[], task: Task): void {
  const refuse = (code: TableError["code"], column?: Column): void => {
    if (column) throw new TableError(code, { column: column.name });
  };
  if (targets.length === 0) throw new TableError("no-target");
  const date = [...inputs, ...targets].find(({ kind }) => kind === "date");
  const text = targets.find(({ kind }) => kind === "category");
  const shared = inputs.find((column) => targets.includes(column));
  refuse("date-column", date);
  if (task !== "classification" || targets.length > 1) refuse("text-target", text);
  if (task === "series") return;
  refuse("target-is-input", shared);
  if (inputs.length === 0) throw new TableError("no-inputs");
}

function inputOf({ name, kind }: Column): EncodedInput {
  return kind === "category" ? { column: name, categories: [] } : { column: name };
}

/** Each column's past values, oldest first. */
function lagWindow(columns: Column[], chosen: number | undefined): EncodedInput[] {
  const rows = columns[0].values.length;
  const lags = chosen ?? Math.max(1, Math.min(USUAL_LAGS, Math.floor(rows / 4)));
  if (lags >= rows) throw new TableError("series-too-short", { rows, lags });
  checkCellCount(rows * lags * columns.length);
  return columns.flatMap((column) =>
    Array.from({ length: lags }, (_, index) => ({ ...inputOf(column), lag: lags - index })),
  );
}

/** Settles the task and the columns. Categories stay empty until the training rows are known. */
export function planEncoding(data: TableData, table: Table): { task: Task; encoding: Encoding } {
  const chosenInputs = data.inputs && findColumns(table, data.inputs);
  const others = table.columns.filter((column) => !chosenInputs?.includes(column));
  const pickFromOthers = chosenInputs && others.length > 0 && data.target === undefined;
  const target = pickFromOthers ? suggestRoles({ columns: others }).target : data.target;
  const roles = suggestRoles(table, target);
  const suggested = roles.task === "series" && chosenInputs?.length ? "regression" : roles.task;
  const task = data.task ?? (data.lags ? "series" : suggested);
  if (data.lags && task !== "series") {
    throw new TableError("bad-field", { field: "data.lags", detail: 'Needs the task "series"' });
  }
  const targets = [...new Set(findColumns(table, roles.target))];
  const inputs = chosenInputs ?? (task === "series" ? [] : findColumns(table, roles.inputs));
  checkRoles(inputs, targets, task);
  const encoding: Encoding = {
    inputs:
      task === "series"
        ? lagWindow([...new Set([...targets, ...inputs])], data.lags)
        : [...new Set(inputs)].map(inputOf),
    targets: targets.map(({ name }) => name),
    missing: data.missing ?? "drop",
  };
  return { task, encoding };
}
