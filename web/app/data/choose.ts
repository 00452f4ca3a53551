/** What becomes of the rest of the experiment when its data changes. */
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

/** Starts afresh with `suited`. Where settings are fixed, they all stay and only the data changes. */
export function chooseData(lab: Lab, suited: Experiment, inputs: number): Promise<unknown> {
  if (!hasFixedSettings(lab)) return lab.load({ ...suited, seed: lab.info?.settings.seed });
  return lab.edit(({ features, split }) => ({
    data: suited.data,
    changes: undefined,
    network: unshaped,
    features: features.filter((name) => inputs > 1 || FEATURES_OF_X.includes(name)),
    split: listsRows(split) ? suited.split : split,
  }));
}

function listsRows({ validation, test }: Settings["split"]): boolean {
  return Array.isArray(validation) || Array.isArray(test);
}

/** Another value for one parameter of the generated data. The network stays as far as it can. */
export function setParameter(settings: Settings, name: string, value: number): Experiment {
  const data = { ...(settings.data as GeneratedData), [name]: value };
  if (name === "count") {
    // Edits and listed splits name rows by their index.
    const split = listsRows(settings.split) ? { test: 0.2 } : settings.split;
    return { data, split, changes: undefined };
  }
  if (name !== "classes") return { data };
  const output = setActivation(settings, settings.network.hidden.length, classOutput(value));
  return { ...output, data, network: { ...output.network, ...unshaped }, changes: undefined };
}

export function toggleFeature({ features }: Settings, feature: Feature): Experiment {
  const others = features.filter((name) => name !== feature);
  return {
    features: features.includes(feature) ? others : [...others, feature],
    network: unshaped,
  };
}
