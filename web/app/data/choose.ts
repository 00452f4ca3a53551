/** What becomes of the rest of the experiment when its data changes. */
import { listsRows } from "../../lib/experiment/split";
import { classOutput } from "../../lib/experiment/suited";
import type { Experiment, Feature, GeneratedData, Settings } from "../../lib/experiment/types";
import type { Lab } from "../state/lab";
import { setActivation } from "../state/patch";

/** The features that need no second input. */
export const FEATURES_OF_X: Feature[] = ["x^2", "sin x"];

const REPLACED = [
  ...["data.split", "data.scale", "data.features"],
  ...[
    "network.layers",
    "network.neurons",
    "network.activation",
    "network.activation.output",
    "network.init",
  ],
];

/** Whether a teacher or a host page has fixed anything that a fresh start would replace. */
function hasFixedSettings(lab: Lab): boolean {
  const parameters = Object.keys(lab.training ?? {}).map((name) => `training.${name}`);
  return [...REPLACED, ...parameters].some((id) => !lab.isOpen(id));
}

/** Given weights belong to one shape of network. */
const unshaped = { weights: undefined, free: undefined };

/** Other targets need an output that can reach them, where that may be changed. */
function withOutput(lab: Lab, settings: Settings, activation: string): Experiment {
  const output = lab.isOpen("network.activation.output")
    ? setActivation(settings, settings.network.hidden.length, activation)
    : {};
  return { ...output, network: { ...output.network, ...unshaped }, changes: undefined };
}

/** Starts afresh with `suited`. Where settings are fixed, as little changes as can. */
export function chooseData(lab: Lab, suited: Experiment, inputs: number): Promise<unknown> {
  if (!hasFixedSettings(lab)) return lab.load({ ...suited, seed: lab.info?.settings.seed });
  return lab.edit((now) => ({
    ...withOutput(lab, now, suited.network!.activations!.at(-1)!),
    data: suited.data,
    features: now.features.filter((name) => inputs > 1 || FEATURES_OF_X.includes(name)),
    split: listsRows(now.split) ? suited.split : now.split,
  }));
}

/** Another value for one parameter of the generated data. The network stays as far as it can. */
export function setParameter(lab: Lab, name: keyof GeneratedData, value: number): Promise<void> {
  return lab.edit((now) => {
    const data = { ...(now.data as GeneratedData), [name]: value };
    if (name === "classes") return { ...withOutput(lab, now, classOutput(value)), data };
    if (name !== "count") return { data };
    // Edits and listed splits name rows by their index.
    return { data, split: listsRows(now.split) ? { test: 0.2 } : now.split, changes: undefined };
  });
}

export function toggleFeature({ features }: Settings, feature: Feature): Experiment {
  const others = features.filter((name) => name !== feature);
  return {
    features: features.includes(feature) ? others : [...others, feature],
    network: unshaped,
  };
}
