/** Pointing at neurons and weights, and naming them. */
import type { Experiment, WeightAddress } from "../../lib/experiment/types";
import { weightIndex } from "../../lib/experiment/weights";
import type { TrainingState } from "../../lib/run/types";
import type { Language } from "../ui/texts";
import { ask, type Call, type RunInfo } from "../worker/protocol";
import { texts } from "./texts";

/** Counted as in a weight's address, so the inputs are layer −1. */
export interface Neuron {
  layer: number;
  neuron: number;
}

/** A neuron, or one of the weights that lead into it. */
export type Target = Neuron & Partial<WeightAddress>;

export const isWeight = (target: Target): target is WeightAddress => target.input !== undefined;

export function sameNeuron(a: Neuron | undefined, b: Neuron | undefined): boolean {
  return a?.layer === b?.layer && a?.neuron === b?.neuron;
}

export function sameTarget(a: Target | undefined, b: Target | undefined): boolean {
  return sameNeuron(a, b) && a?.input === b?.input;
}

/** Unnamed targets are t, or t1, t2…, and an output must not be taken for its target. */
export function outputName(target: string): string {
  return /^t\d*$/.test(target) ? target.slice(1) : target;
}

export function neuronName({ layer, neuron }: Neuron, info: RunInfo, language: Language): string {
  const t = texts[language];
  const { sizes, inputNames, outputNames } = info.problem;
  if (layer < 0) return inputNames[neuron] ?? info.settings.features[neuron - info.inputCount];
  if (layer === sizes.length - 2) return `${t.output} ${outputName(outputNames[neuron])}`.trim();
  return sizes.length === 3 ? t.hidden(neuron + 1) : t.deep(layer + 1, neuron + 1);
}

/** Where a weight comes from. */
export function sourceName(weight: WeightAddress, info: RunInfo, language: Language): string {
  const { layer, input } = weight;
  if (input === "bias") return texts[language].bias;
  return neuronName({ layer: layer - 1, neuron: input }, info, language);
}

/** The weights of one frame, by address. */
export class Weights {
  private readonly cut: Set<number>;

  constructor(
    readonly sizes: number[],
    readonly values: Float64Array,
    cut: WeightAddress[] = [],
  ) {
    this.cut = new Set(cut.map((address) => this.index(address)));
  }

  at(address: WeightAddress): number {
    return this.values[this.index(address)];
  }

  isCut(address: WeightAddress): boolean {
    return this.cut.has(this.index(address));
  }

  private index(address: WeightAddress): number {
    return weightIndex(address, this.sizes, "weight");
  }
}

/** The state lists the cut weights. It may cost a gradient, so it is asked for only after a cut. */
export function askForCuts({ changes }: Experiment): Call<TrainingState> | undefined {
  return changes?.some((change) => "cut" in change) ? ask("state") : undefined;
}
