/** Chooses the network's layers and activations. */
import * as v from "valibot";
import type { EngineCatalog } from "../catalog-types";
import { check, defined } from "./check";
import type { LoadedData } from "./data";
import { named, unexpected } from "./error";
import type { NetworkSettings, Settings } from "./types";
import { weightCount } from "./weights";

export function resolveNetwork(
  own: NetworkSettings | undefined,
  preset: NetworkSettings | undefined,
  data: LoadedData,
  featureCount: number,
  catalog: EngineCatalog,
): { settings: Settings["network"]; sizes: number[] } {
  const given = { ...preset, ...defined(own) };
  const { hidden = [10], init = "nguyen-widrow", range = [-1, 1] } = given;
  const usual = preset?.activations ?? ["tansig", data.task === "labels" ? "softmax" : "purelin"];
  const activations = own?.activations ?? stretched(usual, hidden.length);

  if (activations.length !== hidden.length + 1) {
    const expected = `a list of ${hidden.length + 1}, one for each layer, output included`;
    throw unexpected("network.activations", expected, activations);
  }
  activations.forEach((name, i) => named(catalog.activations, name, `network.activations[${i}]`));
  check(v.picklist(catalog.initializers), init, "network.init");

  const { limits } = catalog;
  const outputs = data.targets.columns;
  const sizes = [data.inputs.columns + featureCount, ...hidden, outputs];
  if (outputs > limits.neurons) {
    throw unexpected("data.targets", `at most ${limits.neurons} outputs`, outputs);
  }
  if (weightCount(sizes) > limits.weights) {
    throw unexpected("network.hidden", `at most ${limits.weights} weights`, weightCount(sizes));
  }
  return { settings: { ...given, hidden, activations, init, range }, sizes };
}

/** Keeps the output's activation, and repeats the last hidden one as far as needed. */
export function stretched(activations: string[], depth: number): string[] {
  const hidden = activations.slice(0, -1);
  const layers = Array.from({ length: depth }, (_, i) => hidden[i] ?? hidden.at(-1) ?? "tansig");
  return [...layers, ...activations.slice(-1)];
}
