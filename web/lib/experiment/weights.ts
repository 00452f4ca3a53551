/** The core's flat weight vector: layer by layer, a row a neuron, with its bias last. */
import { unexpected } from "./error";
import type { LayerWeights, WeightAddress } from "./types";

/** `sizes` runs from the inputs to the outputs. Counts the first `layers` layers, or all. */
export function weightCount(sizes: number[], layers = sizes.length - 1): number {
  let count = 0;
  for (let layer = 0; layer < layers; layer++) count += (sizes[layer] + 1) * sizes[layer + 1];
  return count;
}

export function weightIndex(address: WeightAddress, sizes: number[], field: string): number {
  const { layer, neuron, input } = address;
  const below = (key: string, value: number, limit: number): number => {
    if (value < limit) return value;
    throw unexpected(`${field}.${key}`, `an index below ${limit}`, value);
  };
  const inputs = sizes[below("layer", layer, sizes.length - 1)];
  const row = below("neuron", neuron, sizes[layer + 1]);
  const column = input === "bias" ? inputs : below("input", input, inputs);
  return weightCount(sizes, layer) + row * (inputs + 1) + column;
}

export function weightAt(index: number, sizes: number[]): WeightAddress {
  let layer = 0;
  while (weightCount(sizes, layer + 1) <= index) layer++;
  const offset = index - weightCount(sizes, layer);
  const column = offset % (sizes[layer] + 1);
  const neuron = (offset - column) / (sizes[layer] + 1);
  return { layer, neuron, input: column === sizes[layer] ? "bias" : column };
}

export function flattenWeights(
  layers: LayerWeights[],
  sizes: number[],
  field = "network.weights",
): number[] {
  const expectLength = (list: unknown[], length: number, path: string, each: string): void => {
    if (list.length === length) return;
    throw unexpected(field + path, `a list of ${length}, one for each ${each}`, list);
  };
  expectLength(layers, sizes.length - 1, "", "layer");
  return layers.flatMap(({ w, b }, layer) => {
    expectLength(w, sizes[layer + 1], `[${layer}].w`, "neuron");
    expectLength(b, sizes[layer + 1], `[${layer}].b`, "neuron");
    return w.flatMap((row, neuron) => {
      expectLength(row, sizes[layer], `[${layer}].w[${neuron}]`, "input");
      return [...row, b[neuron]];
    });
  });
}

export function nestWeights(flat: Float64Array, sizes: number[]): LayerWeights[] {
  let next = 0;
  return sizes.slice(1).map((neurons, layer) => {
    const weights: LayerWeights = { w: [], b: [] };
    for (let neuron = 0; neuron < neurons; neuron++) {
      weights.w.push(Array.from(flat.subarray(next, (next += sizes[layer]))));
      weights.b.push(flat[next++]);
    }
    return weights;
  });
}
