import type { Model } from "../run/types";
import { activationFormulas, featureFormulas } from "./formulas";
import { columnsOf, fills, heading, literal, numbers, quoted, when } from "./source";

function activation(name: string): string {
  if (name !== "softmax") return `  ${name}: (net) => net.map((n) => ${activationFormulas[name]}),`;
  return `  softmax(net) {
    const largest = max(...net);
    const powers = net.map((n) => exp(n - largest));
    const total = powers.reduce((sum, power) => sum + power);
    return powers.map((power) => power / total);
  },`;
}

const classify = {
  regression: "",
  labels: `
export function classify(rows) {
  return predict(rows).map((scores) => OUTPUTS[scores.indexOf(max(...scores))]);
}
`,
  signs: `
export function classify(rows) {
  return predict(rows).map(([output]) => Math.sign(output));
}
`,
};

export function javascript(model: Model): string {
  const { inputScaling: into, outputScaling: back, layers } = model;
  const usage = [
    '  import { predict } from "./predict_network.mjs";',
    "  predict([row, ...]) gives a list of outputs for each row of inputs.",
    ...(model.task === "regression" ? [] : ["  classify([row, ...]) gives each row's class."]),
    ...(fills(model) ? ["  null or NaN is a missing input, filled from the training rows."] : []),
  ];
  const inputs = columnsOf(model).map(
    ({ name, categories }) =>
      `  { name: ${quoted(name)}, categories: [${categories.map(quoted).join(", ")}] },`,
  );
  const layerRows = layers.map(
    ({ w, b, activation }) => `  {
    activation: ACTIVATIONS.${activation},
    weights: [
${w.map((row) => `      [${numbers(row)}],`).join("\n")}
    ],
    biases: [${numbers(b)}],
  },`,
  );
  const features = featureFormulas(model, "a[0]", "a[1]");
  const missing = fills(model)
    ? "a.push(...FILL.slice(a.length, a.length + max(categories.length, 1)));"
    : 'throw new Error(name + " is missing");';

  return `${heading(model, "//", usage)}
const { atan, exp, max, min, sin, tanh } = Math;

const ACTIVATIONS = {
${[...new Set(layers.map((layer) => layer.activation))].map(activation).join("\n")}
};

export const INPUTS = [
${inputs.join("\n")}
];
export const OUTPUTS = [${model.outputNames.map(quoted).join(", ")}];
${when(fills(model), `const FILL = [${numbers(model.fill)}];\n`)}\
const IN_CENTRE = [${numbers(into.centre)}];
const IN_SPREAD = [${numbers(into.spread)}];
const IN_OFFSET = ${literal(into.offset)};
const OUT_CENTRE = [${numbers(back.centre)}];
const OUT_SPREAD = [${numbers(back.spread)}];
const OUT_OFFSET = ${literal(back.offset)};
// The weights have a row a neuron.
const LAYERS = [
${layerRows.join("\n")}
];

function encode(row) {
  if (row.length !== INPUTS.length) {
    throw new Error("expected a row of " + INPUTS.length + " inputs, got " + row.length);
  }
  const a = [];
  for (const [i, { name, categories }] of INPUTS.entries()) {
    const value = row[i] ?? "";
    if (value === "" || Number.isNaN(value)) {
      ${missing}
    } else if (categories.includes(String(value))) {
      a.push(...categories.map((category) => Number(category === String(value))));
    } else if (categories.length === 0 && Number.isFinite(Number(value))) {
      a.push(Number(value));
    } else {
      throw new Error(name + " cannot be " + value);
    }
  }
  return ${features.length > 0 ? `[...a, ${features.join(", ")}]` : "a"};
}

export function predict(rows) {
  return rows.map((row) => {
    let a = encode(row).map((x, j) =>
      IN_SPREAD[j] === 0 ? IN_OFFSET : (x - IN_CENTRE[j]) / IN_SPREAD[j] + IN_OFFSET,
    );
    for (const { activation, weights, biases } of LAYERS) {
      a = activation(weights.map((neuron, i) => neuron.reduce((n, w, j) => n + w * a[j], biases[i])));
    }
    return a.map((y, j) => (y - OUT_OFFSET) * OUT_SPREAD[j] + OUT_CENTRE[j]);
  });
}
${classify[model.task]}`;
}
