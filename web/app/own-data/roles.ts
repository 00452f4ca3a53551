/** What a click on a column's role, the target or the task makes of the choices. */
import type { Task } from "../../lib/table/types";
import { columnsOf, suggestionFor } from "./columns";
import type { Choices } from "./state";

export type Role = "input" | "target" | "ignored";

export function roleOf({ target, inputs }: Choices, name: string): Role {
  return target.includes(name) ? "target" : inputs.includes(name) ? "input" : "ignored";
}

function inTableOrder({ table }: Choices, names: string[]): string[] {
  const wanted = new Set(names);
  return columnsOf(table).flatMap(({ name }) => (wanted.has(name) ? [name] : []));
}

function giveaways(choices: Choices): string[] {
  const { columns } = suggestionFor(choices);
  return columns.filter(({ reason }) => reason === "gives-answer").map(({ name }) => name);
}

/** A column that was fair as an input may give a new target away. */
function withoutGiveaways(choices: Choices): Choices {
  const barred = new Set(giveaways(choices));
  return { ...choices, inputs: choices.inputs.filter((name) => !barred.has(name)) };
}

export function withRole(choices: Choices, name: string, role: Role): Choices {
  const listed = (names: string[], own: Role): string[] =>
    inTableOrder(choices, role === own ? [...names, name] : names.filter((each) => each !== name));
  const target = listed(choices.target, "target");
  const next = { ...choices, target, inputs: listed(choices.inputs, "input") };
  if (target.length === choices.target.length || choices.task === "series") return next;
  const task = target.length > 1 ? suggestionFor(next).task : choices.task;
  return withoutGiveaways({ ...next, task });
}

/** Makes one column the only target. The old one becomes an input, if it can be one. */
export function withTarget(choices: Choices, name: string): Choices {
  const answers = new Set([...choices.target, ...giveaways(choices)]);
  const target = [name];
  const suggested = suggestionFor({ ...choices, target });
  const staysSeries = choices.task === "series" && suggested.task !== "classification";
  const freed = staysSeries ? [] : suggested.inputs.filter((each) => answers.has(each));
  const inputs = inTableOrder(choices, [...choices.inputs, ...freed]).filter(
    (each) => each !== name,
  );
  const next = withoutGiveaways({ ...choices, target, inputs });
  return withTask(next, staysSeries ? "series" : suggested.task);
}

export function withTask(choices: Choices, task: Task): Choices {
  if ((task === "series") === (choices.task === "series")) return { ...choices, task };
  const inputs = task === "series" ? [] : suggestionFor(choices).inputs;
  return { ...choices, task, inputs, lags: undefined };
}
