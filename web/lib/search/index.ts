import { sharedEngine } from "../engine/shared";
import type { Experiment, LayerWeights } from "../experiment/types";
import { planSearch, type SearchOptions, type SearchPlan } from "./plan";
import { bestSize, trySize, type SizeResult } from "./trial";

export type { SearchOptions };

export interface SizeSearch {
  size: number;
  scoredOn: SearchPlan["scoredOn"];
  sizes: Pick<SizeResult, "size" | "validation" | "train">[];
  weights: LayerWeights[];
  /** Training it gives `weights` again. */
  experiment: Experiment;
}

/** Tries each hidden size from several starts, and keeps the best run of the best size. */
export async function findHiddenSize(
  experiment: Experiment,
  options?: SearchOptions,
): Promise<SizeSearch> {
  const engine = await sharedEngine();
  const plan = planSearch(engine, experiment, options);
  const results = plan.sizes.map((size) => trySize(engine, experiment, plan, size));
  const { size, weights, settings } = bestSize(results);
  return {
    size,
    scoredOn: plan.scoredOn,
    sizes: results.map(({ size, validation, train }) => ({ size, validation, train })),
    weights,
    experiment: { ...settings, data: experiment.data },
  };
}
