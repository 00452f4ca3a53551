/** A trained network as a file: all that a prediction needs, and none of the data. */
import * as v from "valibot";
import { check, exactly, numberIn } from "../experiment/check";
import { unexpected } from "../experiment/error";
import { feature, layerWeights } from "../experiment/schema";
import type { Model } from "../run/types";
import type { Format } from "../saved";
import { inputNames } from "../table/encoding";
import { encodingSchema } from "../table/schema";

export const modelFormat = { kind: "model", version: 1 } as const satisfies Format;

const numbers = v.array(numberIn());
const scaling = exactly({ centre: numbers, spread: numbers, offset: numberIn() });
const schema = exactly({
  kind: v.literal(modelFormat.kind),
  version: v.literal(modelFormat.version),
  task: v.picklist(["regression", "signs", "labels"]),
  encoding: encodingSchema,
  outputNames: v.pipe(v.array(v.string()), v.nonEmpty("one or more names")),
  ranges: v.array(v.strictTuple([numberIn(), numberIn()])),
  fill: numbers,
  features: v.array(feature),
  inputScaling: scaling,
  layers: v.pipe(
    v.array(exactly({ ...layerWeights, activation: v.string() })),
    v.nonEmpty("one or more layers"),
  ),
  outputScaling: scaling,
});

/** Checks a document's fields and that their lengths agree. `createPredictor` checks the layers. */
export function parseModel(document: unknown): Model {
  const model = check(schema, document, "model");
  const inputs = inputNames(model.encoding).length;
  const width = inputs + model.features.length;
  const last = model.layers.length - 1;
  const outputs = model.task === "signs" ? 1 : model.layers[last].b.length;
  const lengths: [field: string, list: unknown[], length: number][] = [
    ["ranges", model.ranges, inputs],
    ["fill", model.fill, inputs],
    ["inputScaling.centre", model.inputScaling.centre, width],
    ["inputScaling.spread", model.inputScaling.spread, width],
    [`layers[${last}].b`, model.layers[last].b, outputs],
    ["outputNames", model.outputNames, outputs],
    ["outputScaling.centre", model.outputScaling.centre, outputs],
    ["outputScaling.spread", model.outputScaling.spread, outputs],
  ];
  for (const [field, list, length] of lengths) {
    if (list.length !== length) throw unexpected(`model.${field}`, `a list of ${length}`, list);
  }
  return model;
}
