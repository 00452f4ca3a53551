/** What the results are drawn from, for the page and for a report alike. */
import type { Part } from "../../lib/experiment/types";
import type { Histogram, Metrics, Points, RocCurve } from "../../lib/run/types";
import { classNames } from "../result/samples";
import type { Language } from "../ui/texts";
import { ask, type Call, type RunInfo } from "../worker/protocol";

/** In the order of how much their scores say about new data. */
export const PARTS = ["test", "validation", "train"] as const;
export const MOST_ROC_CURVES = 6;

export interface Focus {
  part: Part;
  /** The output to plot or, among many classes, the one whose ROC curve is drawn. */
  index: number;
}

export interface Findings {
  metrics: Metrics;
  baseline: Metrics;
  points: Points;
  histogram?: Histogram | null;
  [roc: `roc${number}`]: RocCurve;
}

export interface Scene extends Focus, Findings {
  info: RunInfo;
  language: Language;
}

/** The focus nearest to the one wanted that this run has. */
export function focusFor(info: RunInfo, wanted: Partial<Focus> = {}): Focus {
  const parts = PARTS.filter((part) => info.partRows[part] > 0);
  const part = parts.find((each) => each === wanted.part) ?? parts[0];
  return { part, index: Math.min(wanted.index ?? 0, info.problem.outputNames.length - 1) };
}

export function rocClasses({ problem }: RunInfo, { index }: Focus): number[] {
  const classes = problem.task === "regression" ? [] : [...classNames(problem).keys()];
  // The two curves of two classes mirror each other.
  return classes.length === 2 ? [1] : classes.length > MOST_ROC_CURVES ? [index] : classes;
}

/** The calls whose answers are the `Findings`. */
export function findingCalls(info: RunInfo, focus: Focus): Record<string, Call> {
  const { part, index } = focus;
  const bins = info.partRows[part] < 100 ? 10 : 20;
  return {
    metrics: ask("metrics"),
    baseline: ask("baseline"),
    points: ask("points", part),
    ...(info.problem.task === "regression" && {
      histogram: ask("errorHistogram", part, index, bins),
    }),
    ...Object.fromEntries(rocClasses(info, focus).map((k) => [`roc${k}`, ask("roc", part, k)])),
  };
}

/** Where the user finds one of the run's rows, counting from 1. */
export function sampleNumber({ table }: RunInfo, row: number): number {
  return (table?.sourceRows[row] ?? row) + 1;
}
