/** The neuron that is enlarged over the result plot. */
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../state/lab";
import type { Slice } from "../state/store";
import { type Entry, show } from "../ui/registry";
import type { RunInfo } from "../worker/protocol";
import { type Neuron, sameNeuron } from "./neurons";

/** Under the pointer or the keyboard's focus. */
export const pointedNeuron: Slice<Neuron | undefined> = { initial: undefined };
/** Stays enlarged while no other is pointed at. */
export const pinnedNeuron: Slice<Neuron | undefined> = { initial: undefined };

/** The core maps all neurons at once, which is too slow for every frame beyond this many. */
const MOST_NEURONS = 256;

export function canEnlarge({ inputCount, problem }: RunInfo): boolean {
  return inputCount <= 2 && problem.sizes.reduce((sum, size) => sum + size) <= MOST_NEURONS;
}

export function togglePin(lab: Lab, { layer, neuron }: Neuron): void {
  const pinned = sameNeuron(lab.get(pinnedNeuron), { layer, neuron });
  lab.set(pinnedNeuron, pinned ? undefined : { layer, neuron });
}

function enlarged(lab: Lab): Neuron | undefined {
  const { info } = lab;
  const neuron = lab.get(pointedNeuron) ?? lab.get(pinnedNeuron);
  if (!info || !neuron || !canEnlarge(info)) return undefined;
  return neuron.neuron < info.problem.sizes[neuron.layer + 1] ? neuron : undefined;
}

const entry: Entry = {
  load: () => import("./neuron-plot"),
  render: (lab) => html`<bp-neuron-plot .neuron=${enlarged(lab)}></bp-neuron-plot>`,
};

/** Covers the positioned element that it is put in. */
export function spotlight(lab: Lab): TemplateResult | typeof nothing {
  return enlarged(lab) ? show(lab, entry) : nothing;
}
