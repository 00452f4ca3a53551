/** The shape of an experiment. What depends on the catalogue or the data is checked in `resolve`. */
import * as v from "valibot";
import type { Limits } from "../catalog-types";
import { experimentFormat } from "../saved";
import { anyObject, check, exactly, numberIn, wholeIn } from "./check";
import { ExperimentError } from "./error";
import type { Change, Edit, Experiment } from "./types";

export const formatVersion = experimentFormat.version;

const rowIndexes = v.array(wholeIn(0, 2 ** 31 - 1));
export const part = v.picklist(["train", "validation", "test"]);
export const feature = v.picklist(["x^2", "y^2", "xy", "sin x", "sin y"]);
export const layerWeights = { w: v.array(v.array(numberIn())), b: v.array(numberIn()) };

export const weightAddress = exactly({
  layer: wholeIn(0),
  neuron: wholeIn(0),
  input: v.lazy((input) => (input === "bias" ? v.literal("bias") : wholeIn(0))),
});

const share = v.lazy((input) => (Array.isArray(input) ? rowIndexes : numberIn(0, 1)));

const parameters = v.pipe(
  anyObject,
  v.transform((values) => {
    const copy = { ...values };
    // JSON has no Infinity, and these two mean "never" by it.
    for (const name of ["time", "max_fail"]) {
      if (copy[name] === Infinity) copy[name] = Number.MAX_VALUE;
    }
    return copy;
  }),
);

const edits: Record<string, v.ObjectEntries> = {
  training: { training: parameters },
  weight: { weight: weightAddress, value: numberIn() },
  cut: { cut: weightAddress },
  points: {
    points: exactly({
      erase: v.optional(rowIndexes),
      inputs: v.optional(v.array(v.array(numberIn()))),
      targets: v.optional(
        v.array(v.lazy((input) => (Array.isArray(input) ? v.array(numberIn()) : v.string()))),
      ),
      part: v.optional(part),
    }),
  },
  stop: { stop: v.literal("time") },
};

function editWith(extra: v.ObjectEntries): v.GenericSchema {
  const kinds = Object.keys(edits);
  return v.lazy((input) => {
    const kind = kinds.find((key) => v.is(anyObject, input) && key in input);
    if (kind) return exactly({ ...edits[kind], ...extra });
    return v.custom(() => false, `an object with one of ${kinds.join(", ")}`);
  });
}

const edit = editWith({});
const change = editWith({ epoch: wholeIn(0) }) as v.GenericSchema<Change>;

function experimentSchema(limits: Limits): v.GenericSchema {
  return exactly({
    version: v.optional(v.literal(formatVersion)),
    engine: v.optional(wholeIn(1)),
    preset: v.optional(v.string()),
    seed: v.optional(wholeIn(0)),
    data: v.optional(anyObject),
    features: v.optional(
      v.pipe(
        v.array(feature),
        v.check((names) => new Set(names).size === names.length, "each feature at most once"),
      ),
    ),
    split: v.optional(
      exactly({
        validation: v.optional(share),
        test: v.optional(share),
        from: v.optional(v.picklist(["random", "end"])),
        seed: v.optional(wholeIn(0)),
      }),
    ),
    scale: v.optional(v.picklist(["minmax", "premnmx", "standard", "none"])),
    network: v.optional(
      exactly({
        hidden: v.optional(
          v.pipe(
            v.array(wholeIn(1, limits.neurons)),
            v.check(
              (layers) => layers.length <= limits.hiddenLayers,
              `at most ${limits.hiddenLayers} hidden layers`,
            ),
          ),
        ),
        activations: v.optional(v.array(v.string())),
        init: v.optional(v.string()),
        range: v.optional(v.strictTuple([numberIn(), numberIn()])),
        weights: v.optional(v.array(exactly(layerWeights))),
        free: v.optional(v.array(weightAddress)),
      }),
    ),
    training: v.optional(parameters),
    changes: v.optional(v.array(change)),
    epoch: v.optional(wholeIn(0)),
  });
}

/** A checked copy. Its `data` is still the caller's, and unchecked. */
export function parseExperiment(input: unknown, limits: Limits): Experiment {
  const { version } = check(anyObject, input);
  if (typeof version === "number" && version > formatVersion) {
    throw new ExperimentError(
      "version",
      `this experiment has format version ${version}, and this Backprop Lab reads up to ` +
        `${formatVersion}; open it with a newer one`,
    );
  }
  return check(experimentSchema(limits), input) as Experiment;
}

export function parseEdit(input: unknown): Edit {
  return check(edit, input, "change") as Edit;
}
