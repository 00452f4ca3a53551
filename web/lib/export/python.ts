import type { Model } from "../run/types";
import { activationFormulas, featureFormulas } from "./formulas";
import { columnsOf, fills, heading, literal, numbers, quoted, when } from "./source";

function activation(name: string): string {
  const body =
    name === "softmax"
      ? `largest = max(net)
    powers = [exp(n - largest) for n in net]
    total = sum(powers)
    return [power / total for power in powers]`
      : `return [${activationFormulas[name]} for n in net]`;
  return `def _${name}(net):\n    ${body}\n\n\n`;
}

const classify = {
  regression: "",
  labels: `

def classify(rows):
    return [OUTPUTS[scores.index(max(scores))] for scores in predict(rows)]
`,
  signs: `

def classify(rows):
    return [(output > 0) - (output < 0) for [output] in predict(rows)]
`,
};

export function python(model: Model): string {
  const { inputScaling: into, outputScaling: back, layers } = model;
  const usage = [
    "  from predict_network import predict",
    "  predict([row, ...]) gives a list of outputs for each row of inputs.",
    ...(model.task === "regression" ? [] : ["  classify([row, ...]) gives each row's class."]),
    ...(fills(model) ? ["  None or NaN is a missing input, filled from the training rows."] : []),
  ];
  const inputs = columnsOf(model).map(
    ({ name, categories }) => `    (${quoted(name)}, [${categories.map(quoted).join(", ")}]),`,
  );
  const layerRows = layers.map(
    ({ w, b, activation }) => `    (_${activation}, [
${w.map((row) => `        [${numbers(row)}],`).join("\n")}
    ], [${numbers(b)}]),`,
  );
  const features = featureFormulas(model, "a[0]", "a[1]");
  const missing = fills(model)
    ? "a += FILL[len(a):len(a) + max(len(categories), 1)]"
    : 'raise ValueError(f"{name} is missing")';

  return `${heading(model, "#", usage)}
from math import atan, exp, sin, tanh


${[...new Set(layers.map((layer) => layer.activation))].map(activation).join("")}\
# Each input's name and, for text, its categories.
INPUTS = [
${inputs.join("\n")}
]
OUTPUTS = [${model.outputNames.map(quoted).join(", ")}]
${when(fills(model), `FILL = [${numbers(model.fill)}]\n`)}\
IN_CENTRE = [${numbers(into.centre)}]
IN_SPREAD = [${numbers(into.spread)}]
IN_OFFSET = ${literal(into.offset)}
OUT_CENTRE = [${numbers(back.centre)}]
OUT_SPREAD = [${numbers(back.spread)}]
OUT_OFFSET = ${literal(back.offset)}
# Each layer's activation, weights (a row a neuron) and biases.
LAYERS = [
${layerRows.join("\n")}
]


def _encode(row):
    if len(row) != len(INPUTS):
        raise ValueError(f"expected a row of {len(INPUTS)} inputs, got {len(row)}")
    a = []
    for value, (name, categories) in zip(row, INPUTS):
        if value is None or value == "" or value != value:
            ${missing}
        elif not categories:
            a.append(float(value))
        elif str(value) in categories:
            a += [float(str(value) == category) for category in categories]
        else:
            raise ValueError(f"{name} has no category {value!r}")
    return a${when(features.length > 0, ` + [${features.join(", ")}]`)}


def _predict_row(row):
    a = [(x - centre) / spread + IN_OFFSET if spread else IN_OFFSET
         for x, centre, spread in zip(_encode(row), IN_CENTRE, IN_SPREAD)]
    for activation, weights, biases in LAYERS:
        a = activation([sum((w * x for w, x in zip(neuron, a)), bias)
                        for neuron, bias in zip(weights, biases)])
    return [(y - OUT_OFFSET) * spread + centre
            for y, centre, spread in zip(a, OUT_CENTRE, OUT_SPREAD)]


def predict(rows):
    return [_predict_row(row) for row in rows]
${classify[model.task]}`;
}
