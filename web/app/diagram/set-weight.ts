import type { WeightAddress } from "../../lib/experiment/types";
import { flattenWeights, nestWeights, weightIndex } from "../../lib/experiment/weights";
import type { Lab } from "../state/lab";
import { fitsGraph } from "./graph";
import type { Weights } from "./neurons";

/**
 * Before training, a weight that is set joins the starting weights, so that a network typed in by
 * hand survives Reset and a change of rate. Otherwise it is a change to the run: starting over would
 * lose the other changes, and a large network's weights would swell the link.
 */
export function setWeight(
  lab: Lab,
  shown: Weights,
  weight: WeightAddress,
  value: number,
): Promise<void> {
  const { sizes } = shown;
  const untouched = (lab.experiment.changes ?? []).every(
    (each) => "points" in each && each.epoch === 0,
  );
  if (lab.status.epoch > 0 || !untouched || !fitsGraph(sizes)) return lab.change({ weight, value });
  return lab.edit(({ network }) => {
    // An edit that is still under way is in the settings before it is on screen.
    const start = Float64Array.from(
      network.weights ? flattenWeights(network.weights, sizes) : shown.values,
    );
    start[weightIndex(weight, sizes, "weight")] = value;
    return { network: { weights: nestWeights(start, sizes) } };
  });
}
