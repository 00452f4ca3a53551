/** Predicts from a model file, with the bits of the run that it came from. */
import type { Engine } from "../engine/engine";
import { ExperimentError } from "../experiment/error";
import { flatten, nest } from "../experiment/rows";
import type { Feature } from "../experiment/types";
import { classLabels } from "../run/labels";
import type { Model, Run } from "../run/types";

export type Predictor = Pick<Run, "predict" | "classify" | "model" | "dispose">;

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** A run that is never trained: just these layers, with no scaling. */
function fixedRun(
  engine: Engine,
  inputs: number,
  features: Feature[],
  layers: Model["layers"],
  outputs: number,
): Run {
  return engine.createRun({
    data: { inputs: [zeros(inputs)], targets: [zeros(outputs)] },
    features,
    split: {},
    scale: "none",
    network: {
      hidden: layers.slice(0, -1).map(({ b }) => b.length),
      activations: layers.map(({ activation }) => activation),
      weights: layers.map(({ w, b }) => ({ w, b })),
    },
    training: { method: "traingd", loss: "mse" },
  });
}

/** A run whose outputs are the features themselves. */
function featureRun(engine: Engine, inputs: number, features: Feature[]): Run {
  const w = features.map((_, i) => zeros(inputs + features.length).with(inputs + i, 1));
  const layer = { w, b: zeros(features.length), activation: "purelin" };
  return fixedRun(engine, inputs, features, [layer], features.length);
}

export function createPredictor(engine: Engine, model: Model): Predictor {
  const { fill, features, inputScaling: into, outputScaling: back, layers, outputNames } = model;
  const network = fixedRun(engine, into.centre.length, [], layers, outputNames.length);
  const extra = features.length > 0 ? featureRun(engine, fill.length, features) : null;

  // Scaling is plain arithmetic, which gives the core's bits in every JavaScript engine.
  const scale = (value: number, j: number): number =>
    into.spread[j] === 0 ? into.offset : (value - into.centre[j]) / into.spread[j] + into.offset;
  const unscale = (value: number, j: number): number =>
    (value - back.offset) * back.spread[j] + back.centre[j];

  const predict = (rows: number[][]): number[][] => {
    const given = nest(flatten(rows, "rows", fill.length, model.encoding.missing === "fill"));
    const filled = given.map((row) => row.map((x, j) => (Number.isNaN(x) ? fill[j] : x)));
    const added = extra?.predict(filled);
    const scaled = filled.map((row, i) => row.concat(added?.[i] ?? []).map(scale));
    return network.predict(scaled).map((row) => row.map(unscale));
  };

  return {
    model: () => structuredClone(model),
    predict,
    classify(rows) {
      if (model.task === "regression") {
        throw new ExperimentError("model.task", "is regression, so there are no classes");
      }
      return classLabels(engine.core, flatten(predict(rows), "outputs", outputNames.length), model);
    },
    dispose() {
      network.dispose();
      extra?.dispose();
    },
  };
}
