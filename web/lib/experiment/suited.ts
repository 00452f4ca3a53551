/** A split, a network and training settings that learn each generated data set. */
import type { Experiment, GeneratedData, NetworkSettings, Training } from "./types";

function layers(hidden: number[], output: string): NetworkSettings {
  // From Nguyen-Widrow's large weights an output can start saturated on the wrong side, and stay.
  const init = output === "purelin" ? "nguyen-widrow" : "xavier";
  return { hidden, activations: [...hidden.map(() => "tansig"), output], init };
}

function recipe(hidden: number[], output: string, training: Training, test = 0.2): Experiment {
  // Without validation rows, a run ends at its goal and not at the first setback.
  return { split: { validation: 0, test }, network: layers(hidden, output), training };
}

const marquardt = (goal: number): Training => ({ method: "trainlm", goal, epochs: 300 });
// Slower than trainlm, so that one can watch the boundary bend into place.
const adam: Training = { method: "adam", lr: 0.05, goal: 0.02, epochs: 1000 };
const momentum: Training = { method: "traingdm", lr: 0.5, goal: 0.01, epochs: 1000 };

/** The output activation for so many classes: two share one output, by its sign. */
export function classOutput(classes: number): string {
  return classes > 2 ? "softmax" : "tansig";
}

export function suitedToCurve(): Experiment {
  return recipe([10], "purelin", marquardt(1e-4));
}

function settingsFor({ name, classes = 2 }: GeneratedData): Experiment {
  switch (name) {
    case "and":
    case "or":
      return recipe([], "tansig", momentum, 0);
    case "xor":
      return recipe([4], "tansig", { ...adam, goal: 0.01 }, 0);
    case "parabola":
    case "quadrants":
    case "circle":
    case "blobs":
    case "moons":
      return recipe([6], classOutput(classes), adam);
    case "spirals":
      return recipe([12, 8], classOutput(classes), marquardt(0.002));
    case "saddle":
    case "hills":
      return recipe([14], "purelin", marquardt(0.001));
    default:
      return suitedToCurve();
  }
}

export function suitedTo(data: GeneratedData): Experiment {
  return { data, ...settingsFor(data) };
}
