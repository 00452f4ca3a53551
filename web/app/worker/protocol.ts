import type { Experiment, Notice, Part, Settings } from "../../lib/experiment/types";
import type { Problem, Run, Status } from "../../lib/run/types";

type RunMethod = {
  [K in keyof Run]: Run[K] extends (...args: never[]) => unknown ? K : never;
}[keyof Run];

/** A call of a `Run` method, as data that can be sent to a worker. */
export interface Call<Answer = unknown> {
  method: RunMethod;
  args: unknown[];
  /** Never set: it carries the answer's type. */
  answer?: Answer;
}

export function ask<M extends RunMethod>(
  method: M,
  ...args: Parameters<Run[M]>
): Call<ReturnType<Run[M]>> {
  return { method, args };
}

export type Range = [from: number, to: number];

/** What stays the same throughout a run. */
export interface RunInfo {
  settings: Settings;
  problem: Problem;
  notices: Notice[];
  /** Rows in the data at epoch 0. */
  rows: number;
  partRows: Record<Part, number>;
  /** The range of each input in the training rows. */
  trainingRanges: Range[];
  table: Run["table"];
  /** Input columns in the data, features left out. */
  inputCount: number;
  /** The plot's axes: input and target for one input, the two inputs for two. */
  view: { x: Range; y: Range };
  /** The range of all targets. */
  targets: Range;
}

/** Epochs a second: `base + growth × epoch`. */
export interface Pace {
  base: number;
  growth: number;
}

export interface Plan {
  pace: Pace;
  /** The epoch to halt at, unless training stops first. */
  until: number;
}

/** All that it takes, beside the experiment, to carry on in another worker. */
export interface Recovery {
  record: Pick<Experiment, "version" | "engine" | "changes">;
  checkpoint: Float64Array;
}

export interface Snapshot {
  status: Status;
  answers: PromiseSettledResult<unknown>[];
  recovery?: Recovery;
  /** The worker's time spent on this snapshot. */
  milliseconds: number;
}
