import type { Experiment } from "./types";

function merged<T extends object>(base: T | undefined, patch: T | undefined): T {
  const entries = Object.entries({ ...base, ...patch });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
}

/** Overrides keys, inside `network` and `training` too. An undefined value removes its key. */
export function patched(experiment: Experiment, patch: Experiment): Experiment {
  const result = merged(experiment, patch);
  if (patch.network) result.network = merged(experiment.network, patch.network);
  if (patch.training) result.training = merged(experiment.training, patch.training);
  return result;
}
