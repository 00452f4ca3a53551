/** Whether a task is done. */
import { checkGoal, type GoalResult, type RunFacts } from "../classroom/goals";
import type { LayerWeights, Settings } from "../experiment/types";
import type { Walkthrough } from "../run/types";
import type { Task } from "./types";

/** Lets through a calculation that was rounded to four decimals at every step. */
const TOLERANCE = 0.0006;

export interface Condition {
  kind: "method" | "activations" | "finished";
  met: boolean;
}

export interface RunCheck {
  conditions: Condition[];
  goals: GoalResult[];
  passed: boolean;
}

export function checkRun(task: Task, facts: RunFacts, { training, network }: Settings): RunCheck {
  const conditions: Condition[] = [];
  const chosen = { method: training.method, activations: network.activations.join("/") };
  for (const kind of ["method", "activations"] as const) {
    const allowed = task.uses?.[kind];
    if (allowed) conditions.push({ kind, met: allowed.includes(chosen[kind]) });
  }
  if (task.finished) conditions.push({ kind: "finished", met: facts.status.stop !== null });
  const goals = (task.goals ?? []).map((goal) => checkGoal(goal, facts));
  return { conditions, goals, passed: [...conditions, ...goals].every(({ met }) => met) };
}

/** `path` is such as "layers.0.n.1". */
export function valueAt(walkthrough: Walkthrough, path: string): number {
  const step = (node: unknown, key: string): unknown => (node as Record<string, unknown>)[key];
  return path.split(".").reduce(step, walkthrough) as number;
}

export function checkNumber(typed: number, walkthrough: Walkthrough, path: string): boolean {
  return Math.abs(typed - valueAt(walkthrough, path)) <= TOLERANCE;
}

/** Puts the walk-through's values in place of each `{{path}}`, or "?" while there is none. */
export function filledIn(text: string, walkthrough?: Walkthrough): string {
  return text.replace(/\{\{([\w.]+)\}\}/g, (_, path: string) =>
    walkthrough ? String(Number(valueAt(walkthrough, path).toFixed(4))) : "?",
  );
}

/** Drawn weights cut to two decimals, for a student to calculate with. */
export function handyWeights(layers: LayerWeights[]): LayerWeights[] {
  const rounded = (values: number[]): number[] => values.map((value) => Number(value.toFixed(2)));
  return layers.map(({ w, b }) => ({ w: w.map(rounded), b: rounded(b) }));
}
