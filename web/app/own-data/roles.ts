/** What a click on a column's role, the target or the task makes of the choices. */
import type { Task } from "../../lib/table/types";
import { type Choices, columnsOf, suggestedChoices } from "./state";

export type Role = "input" | "target" | "ignored";

export function roleOf({ target, inputs }: Choices, name: string): Role {
  return target.includes(name) ? "target" : inputs.includes(name) ? "input" : "ignored";
}

function inTableOrder({ table }: Choices, names: string[]): string[] {
  const wanted = new Set(names);
  return columnsOf(table).flatMap(({ name }) => (wanted.has(name) ? [name] : []));
}

export function withRole(choices: Choices, name: string, role: Role): Choices {
  const listed = (names: string[], own: Role): string[] =>
    inTableOrder(choices, role === own ? [...names, name] : names.filter((each) => each !== name));
  const target = listed(choices.target, "target");
  // Several targets can only be fitted, as columns of 0 and 1 are.
  const task = target.length > 1 && choices.task === "classification" ? "regression" : choices.task;
  return { ...choices, task, target, inputs: listed(choices.inputs, "input") };
}

/** Makes one column the only target. The old one becomes an input, if it can be one. */
export function withTarget(choices: Choices, name: string): Choices {
  const suggested = suggestedChoices(choices.table, name);
  const staysSeries = choices.task === "series" && suggested.task !== "classification";
  const freed = staysSeries ? [] : suggested.inputs.filter((each) => choices.target.includes(each));
  const inputs = inTableOrder(choices, [...choices.inputs, ...freed]).filter(
    (each) => each !== name,
  );
  const next = { ...choices, target: [name], inputs };
  return withTask(next, staysSeries ? "series" : suggested.task);
}

export function withTask(choices: Choices, task: Task): Choices {
  if ((task === "series") === (choices.task === "series")) return { ...choices, task };
  const usual = columnsOf(choices.table).filter(
    ({ name, unusable }) => !unusable && !choices.target.includes(name),
  );
  const inputs = task === "series" ? [] : usual.map(({ name }) => name);
  return { ...choices, task, inputs, lags: undefined };
}
