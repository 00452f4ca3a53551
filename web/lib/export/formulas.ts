/** The core's activations and features, in a notation that all four languages read. */
import type { Feature } from "../experiment/types";
import type { Model } from "../run/types";

/** Of the net input n. Softmax takes a whole layer, so each language spells it out. */
export const activationFormulas: Record<string, string> = {
  // Python's exp raises an error where it would overflow.
  logsig: "1 / (1 + exp(min(-n, 700)))",
  tansig: "tanh(n)",
  bipolar: "tanh(n / 2)",
  purelin: "n",
  hardlim: "1.0 * (n >= 0)",
  hardlims: "2.0 * (n >= 0) - 1",
  radbas: "exp(-n * n)",
  sin: "sin(n)",
  atan: "atan(n)",
  poslin: "max(n, 0.0)",
  satlin: "min(max(n, 0.0), 1.0)",
};

const features: Record<Feature, (x: string, y: string) => string> = {
  "x^2": (x) => `${x} * ${x}`,
  "y^2": (_, y) => `${y} * ${y}`,
  xy: (x, y) => `${x} * ${y}`,
  "sin x": (x) => `sin(${x})`,
  "sin y": (_, y) => `sin(${y})`,
};

/** The model's features, given how the language names the first two inputs. */
export function featureFormulas(model: Model, x: string, y: string): string[] {
  return model.features.map((feature) => features[feature](x, y));
}
