/** Predicts from a model file, with the bits of the run that it came from. */
import type { Engine } from "../engine/engine";
import type { FlatRows } from "../engine/native";
import { ExperimentError, named } from "../experiment/error";
import { flatten, nest } from "../experiment/rows";
import { flattenWeights } from "../experiment/weights";
import { classLabels } from "../run/labels";
import type { Model, Run } from "../run/types";

export type Predictor = Pick<Run, "predict" | "classify" | "model">;

export function createPredictor({ core, catalog }: Engine, model: Model): Predictor {
  const { fill, inputScaling, layers } = model;
  const sizes = [inputScaling.centre.length, ...layers.map(({ b }) => b.length)];
  const activations = layers.map(
    ({ activation }, i) =>
      named(catalog.activations, activation, `model.layers[${i}].activation`).name,
  );
  const weights = Float64Array.from(flattenWeights(layers, sizes, "model.layers"));

  const outputs = (rows: number[][]): FlatRows => {
    const inputs = flatten(rows, "rows", fill.length, model.encoding.missing === "fill");
    const saved = { ...model, sizes, activations, weights };
    return {
      values: core((native) => native.predictSaved(saved, inputs)),
      columns: sizes[layers.length],
    };
  };
  // Whatever the core refuses in the model is refused on opening.
  outputs([fill]);

  return {
    model: () => structuredClone(model),
    predict: (rows) => nest(outputs(rows)),
    classify(rows) {
      if (model.task === "regression") {
        throw new ExperimentError("model.task", "is regression, so there are no classes");
      }
      return classLabels(core, outputs(rows), model);
    },
  };
}
