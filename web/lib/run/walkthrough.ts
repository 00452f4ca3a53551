import type { NativeTrace } from "../engine/native";
import type { LayerWeights } from "../experiment/types";
import { nestWeights } from "../experiment/weights";
import type { Walkthrough } from "./types";

/** The core's flat trace, arranged a layer at a time. */
export function arrange(trace: NativeTrace, weights: LayerWeights[], sizes: number[]): Walkthrough {
  const gradient = nestWeights(trace.gradient, sizes);
  const change = nestWeights(trace.change, sizes);
  const updated = nestWeights(trace.updated, sizes);
  return {
    input: Array.from(trace.input),
    target: Array.from(trace.target),
    error: Array.from(trace.error),
    loss: trace.loss,
    layers: trace.layers.map((layer, i) => ({
      n: Array.from(layer.n),
      a: Array.from(layer.a),
      slope: Array.from(layer.slope),
      blame: Array.from(layer.blame),
      delta: Array.from(layer.delta),
      weights: weights[i],
      gradient: gradient[i],
      change: change[i],
      updated: updated[i],
    })),
  };
}
