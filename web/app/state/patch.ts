import type { Experiment, Settings } from "../../lib/experiment/types";
import { replaced } from "./replaced";

/** Given weights belong to one shape, so they go when it changes. */
function reshaped(hidden: number[], activations: string[]): Experiment {
  return { network: { hidden, activations, weights: undefined, free: undefined } };
}

export function addLayer({ network: { hidden, activations } }: Settings): Experiment {
  return reshaped(
    [...hidden, hidden.at(-1) ?? 2],
    [...activations.slice(0, -1), activations.at(-2) ?? "tansig", ...activations.slice(-1)],
  );
}

export function removeLayer({ network: { hidden, activations } }: Settings): Experiment {
  if (hidden.length === 0) return {};
  return reshaped(hidden.slice(0, -1), [...activations.slice(0, -2), ...activations.slice(-1)]);
}

export function resizeLayer({ network }: Settings, layer: number, size: number): Experiment {
  return reshaped(replaced(network.hidden, layer, size), network.activations);
}

/** Cross-entropy needs an output that is a probability. */
export function allowsCrossEntropy(activations: string[]): boolean {
  return ["softmax", "logsig"].includes(activations.at(-1) ?? "");
}

export function setActivation(settings: Settings, layer: number, name: string): Experiment {
  const activations = replaced(settings.network.activations, layer, name);
  const lossFits = settings.training.loss !== "crossentropy" || allowsCrossEntropy(activations);
  return { network: { activations }, training: lossFits ? {} : { loss: "mse" } };
}
