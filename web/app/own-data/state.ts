/** The table being worked on. It lives in the experiment; only what that cannot hold is here. */
import type { Data, Experiment } from "../../lib/experiment/types";
import type { BuiltInTable } from "../../lib/table/built-in";
import { suggestRoles } from "../../lib/table/roles";
import type { OpenedTable, TableData, TableInput, Task } from "../../lib/table/types";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import type { Request } from "./reader/serve";

export interface TableFile extends Request {
  name: string;
  example?: BuiltInTable;
}

export type OpenedFile = TableFile & Omit<OpenedTable, "columns">;

/** The file behind a table. A table from a link or an earlier visit has none. */
export const files = new WeakMap<TableInput, OpenedFile>();

/** Whether two tables are the same columns of the same file. */
export function isRereading(before: TableInput, after: TableInput): boolean {
  const names = ({ columns }: TableInput): string =>
    JSON.stringify(columns.map(({ name }) => name));
  return files.get(before)?.source === files.get(after)?.source && names(before) === names(after);
}

/** Spelled out, so that a saved experiment does not depend on how roles are suggested. */
export interface Choices extends TableData {
  target: string[];
  inputs: string[];
  task: Task;
}

/** Choices that cannot be trained on. They stay on screen to be corrected, over the old work. */
const draft: Slice<{ choices: Choices; error: Error; over?: Data } | undefined> = {
  initial: undefined,
};
/** To come back to after a visit to the playground's problems. */
export const lastWork = new WeakMap<Lab, Experiment & { data: TableData }>();

export function noteWork(lab: Lab): void {
  const { experiment } = lab;
  const { data } = experiment;
  if (data && "table" in data) lastWork.set(lab, { ...experiment, data });
}

export function currentWork(lab: Lab): { choices: Choices; error?: Error } | undefined {
  const { data } = lab.experiment;
  const refused = lab.get(draft);
  if (refused && refused.over === data) return refused;
  if (!data || !("table" in data) || !lab.info?.table) return undefined;
  const { task, encoding } = lab.info.table;
  const target = encoding.targets;
  const used = new Set(encoding.inputs.map(({ column }) => column));
  const inputs = [...used].filter((name) => !target.includes(name));
  return { choices: { ...data, target, inputs, task } };
}

export function discardDraft(lab: Lab): void {
  lab.set(draft, undefined);
}

export function suggestedChoices(table: TableInput, chosen?: string): Choices {
  const { target, inputs, task } = suggestRoles(table, chosen);
  return { table, target, inputs, task };
}

/** The same table keeps its network and training, as far as they suit the new choices. */
function changeTo(lab: Lab, choices: Choices, before: TableData): Experiment {
  const patch: Experiment = {
    data: choices,
    changes: undefined,
    network: { weights: undefined, free: undefined },
  };
  if (choices.test !== before.test) patch.split = undefined;
  if (choices.task === lab.info?.table?.task) return patch;
  const network = { ...patch.network, activations: undefined };
  return { ...patch, split: undefined, network, training: { loss: undefined } };
}

/** Rejects if the library refuses the choices, and then leaves everything as it was. */
export async function tryChoices(lab: Lab, choices: Choices): Promise<void> {
  const { data } = lab.experiment;
  const same = data && "table" in data && data.table === choices.table;
  try {
    await (same ? lab.edit(changeTo(lab, choices, data)) : lab.load({ data: choices }));
  } catch (error) {
    // The section shows the reason beside its cause, in place of the banner.
    lab.fail();
    throw error;
  }
  discardDraft(lab);
}

export function choose(lab: Lab, choices: Choices): Promise<void> {
  return tryChoices(lab, choices).catch((error: Error) =>
    lab.set(draft, { choices, error, over: lab.experiment.data }),
  );
}
