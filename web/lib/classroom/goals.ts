/** Goals on a run, as data: "test accuracy at least 95%" is `{ measure: "test.accuracy", min: 0.95 }`. */
import * as v from "valibot";
import { anyObject, exactly, numberIn } from "../experiment/check";
import type { Part } from "../experiment/types";
import type { Metrics, Run, Status, Stop } from "../run/types";

const parts = ["train", "validation", "test"] as const satisfies Part[];
const figures = ["accuracy", "wrong", "rmse", "mse", "mae", "r2"] as const;
const runMeasures = ["error", "epochs", "neurons", "layers"] as const;

export type Figure = (typeof figures)[number];
/** `error` is the training loss; `neurons` and `layers` count hidden ones. */
export type RunMeasure = (typeof runMeasures)[number];
export type Measure = RunMeasure | `${Part}.${Figure}`;

export const measures: Measure[] = [
  ...runMeasures,
  ...parts.flatMap((part) => figures.map((figure) => `${part}.${figure}` as const)),
];

/** Bounds include their ends. Accuracy runs from 0 to 1. */
export interface BoundGoal {
  measure: Measure;
  min?: number;
  max?: number;
}

export interface StopGoal {
  measure: "stop";
  is: Stop;
}

export type Goal = BoundGoal | StopGoal;

/** All that goals read from a run. A page gathers the same from its worker. */
export interface RunFacts {
  status: Status;
  metrics: Metrics;
  /** `problem.sizes`. */
  sizes: number[];
}

export interface GoalResult {
  goal: Goal;
  /** Null where the run has no such figure, or has not stopped. The goal is then not met. */
  value: number | Stop | null;
  met: boolean;
}

/** The clock differs between computers, so `time` is no goal. */
export const goalStops = [
  "goal",
  "epochs",
  "min_grad",
  "mu_max",
  "min_step",
  "validation",
  "diverged",
] as const satisfies Stop[];

const stopGoal = exactly({ measure: v.literal("stop"), is: v.picklist(goalStops) });
const boundGoal = v.pipe(
  exactly({
    measure: v.picklist(measures),
    min: v.optional(numberIn()),
    max: v.optional(numberIn()),
  }),
  v.check(({ min, max }) => min !== undefined || max !== undefined, "a goal with min or max"),
);

export const goalSchema = v.lazy((input) =>
  v.is(anyObject, input) && input.measure === "stop" ? stopGoal : boundGoal,
) as v.GenericSchema<unknown, Goal>;

export function factsOf(run: Run): RunFacts {
  return { status: run.status(), metrics: run.metrics(), sizes: run.problem.sizes };
}

export function measured(measure: Measure, { status, metrics, sizes }: RunFacts): number | null {
  const hidden = sizes.slice(1, -1);
  if (measure === "epochs") return status.epoch;
  if (measure === "layers") return hidden.length;
  if (measure === "neurons") return hidden.reduce((sum, size) => sum + size, 0);
  const [part, figure] = measure.split(".") as [Part, Figure];
  const value = measure === "error" ? status.error : metrics[part]?.[figure];
  return Number.isFinite(value) ? (value as number) : null;
}

export function checkGoal(goal: Goal, facts: RunFacts): GoalResult {
  if (goal.measure === "stop") {
    return { goal, value: facts.status.stop, met: facts.status.stop === goal.is };
  }
  const { min = -Infinity, max = Infinity } = goal;
  const value = measured(goal.measure, facts);
  return { goal, value, met: value !== null && value >= min && value <= max };
}
