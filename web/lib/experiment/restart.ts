import type { Change, Experiment } from "./types";

/**
 * The experiment from the top. The latest parameters and all drawn points stay, as if they had been
 * there from the start; edits to weights go.
 */
export function restarted(experiment: Experiment): Experiment {
  const fresh = { ...experiment };
  const points: Change[] = [];
  for (const change of experiment.changes ?? []) {
    if ("training" in change) fresh.training = { ...fresh.training, ...change.training };
    if ("points" in change) points.push({ ...change, epoch: 0 });
  }
  delete fresh.epoch;
  delete fresh.engine;
  delete fresh.changes;
  return points.length > 0 ? { ...fresh, changes: points } : fresh;
}
