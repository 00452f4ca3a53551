/** C99 with no allocation, so that it also suits a microcontroller. */
import type { Model } from "../run/types";
import { activationFormulas, featureFormulas } from "./formulas";
import { columnsOf, fills, hasText, heading, literal, numbers, when } from "./source";

/** UTF-8 bytes, whatever encoding the compiler assumes. `?` could start a trigraph. */
function text(value: string): string {
  const characters = Array.from(new TextEncoder().encode(value), (byte) => {
    const character = String.fromCharCode(byte);
    return /[^ -~]|["\\?]/.test(character) ? `\\${byte.toString(8).padStart(3, "0")}` : character;
  });
  return `"${characters.join("")}"`;
}

const array = (name: string, values: number[]): string =>
  `static const double ${name}[] = {${numbers(values)}};`;

function activation(name: string): string {
  const body =
    name === "softmax"
      ? `double largest = a[0], total = 0;
  for (int i = 0; i < count; i++) largest = fmax(largest, a[i]);
  for (int i = 0; i < count; i++) total += a[i] = exp(a[i] - largest);
  for (int i = 0; i < count; i++) a[i] /= total;`
      : `for (int i = 0; i < count; i++) {
    const double n = a[i];
    a[i] = ${activationFormulas[name].replace(/min|max/g, "f$&")};
  }`;
  return `static void apply_${name}(double *a, int count) {\n  ${body}\n}\n`;
}

const oneHot = `
// Gives 0 for text that is no category.
static int one_hot(const char *text, const char *const *categories, int count, double *a) {
  const int missing = !text || !*text;
  int known = missing;
  for (int i = 0; i < count; i++) {
    a[i] = missing ? NAN : strcmp(text, categories[i]) == 0;
    known |= a[i] == 1;
  }
  return known;
}
`;

/** The tables of categories, and the statements that fill `a0` from the arguments. */
function encoding(model: Model): { tables: string; statements: string } {
  let [tables, statements] = ["", ""];
  let [numberAt, textAt, at] = [0, 0, 0];
  for (const { categories } of columnsOf(model)) {
    if (categories.length === 0) {
      statements += `  a0[${at++}] = numbers[${numberAt++}];\n`;
      continue;
    }
    const table = `CATEGORIES${textAt}`;
    tables += `static const char *const ${table}[] = {${categories.map(text).join(", ")}};\n`;
    statements += `  if (!one_hot(texts[${textAt++}], ${table}, ${categories.length}, a0 + ${at})) return -1;\n`;
    at += categories.length;
  }
  return { tables, statements: when(numberAt === 0, "  (void)numbers;\n") + statements };
}

const classify = {
  regression: "",
  labels: `
const char *class_of(const double outputs[]) {
  int best = 0;
  for (int i = 1; i < OUTPUTS; i++) {
    if (outputs[i] > outputs[best]) best = i;
  }
  return CLASSES[best];
}
`,
  signs: `
int class_of(const double outputs[]) { return (outputs[0] > 0) - (outputs[0] < 0); }
`,
};

export function c(model: Model): string {
  const { inputScaling: into, outputScaling: back, layers, fill } = model;
  const texts = when(hasText(model), "const char *const texts[], ");
  const signature = `int predict_network(const double numbers[], ${texts}double outputs[])`;
  const usage = [
    `  ${signature};`,
    "  predicts one sample and gives 0, or -1 for an input that it cannot take. Link with -lm.",
    ...(texts ? ["  Number inputs go in numbers and UTF-8 text inputs in texts, in order."] : []),
    ...(model.task === "regression" ? [] : ["  class_of(outputs) then gives the class."]),
    ...(fills(model) ? ["  NAN or NULL is a missing input, filled from the training rows."] : []),
  ];
  const { tables, statements } = encoding(model);
  const weights = layers.map(
    ({ w, b }, i) => `static const double W${i + 1}[] = {
${w.map((row) => `  ${numbers(row)},`).join("\n")}
};
${array(`B${i + 1}`, b)}`,
  );
  const steps = layers.map(
    ({ w, b, activation }, i) => `  double a${i + 1}[${b.length}];
  net_inputs(W${i + 1}, B${i + 1}, a${i}, ${w[0].length}, a${i + 1}, ${b.length});
  apply_${activation}(a${i + 1}, ${b.length});`,
  );
  const features = featureFormulas(model, "a0[0]", "a0[1]").map(
    (formula, i) => `  a0[${fill.length + i}] = ${formula};\n`,
  );
  const classes = `static const char *const CLASSES[] = {${model.outputNames.map(text).join(", ")}};\n`;

  return `${heading(model, "//", usage)}
#include <math.h>
${when(hasText(model), "#include <string.h>\n")}
enum { INPUTS = ${into.centre.length}, OUTPUTS = ${back.centre.length} };

${tables}${when(model.task === "labels", classes)}${when(fills(model), `${array("FILL", fill)}\n`)}\
${array("IN_CENTRE", into.centre)}
${array("IN_SPREAD", into.spread)}
static const double IN_OFFSET = ${literal(into.offset)};
${array("OUT_CENTRE", back.centre)}
${array("OUT_SPREAD", back.spread)}
static const double OUT_OFFSET = ${literal(back.offset)};
// The weights have a row a neuron.
${weights.join("\n")}

${[...new Set(layers.map((layer) => layer.activation))].map(activation).join("\n")}\
${when(hasText(model), oneHot)}
static void net_inputs(const double *w, const double *b, const double *a, int inputs, double *n,
                       int neurons) {
  for (int i = 0; i < neurons; i++) {
    n[i] = b[i];
    for (int j = 0; j < inputs; j++) n[i] += *w++ * a[j];
  }
}

${signature} {
  double a0[INPUTS];
${statements}\
  for (int j = 0; j < ${fill.length}; j++) {
    if (isnan(a0[j])) ${fills(model) ? "a0[j] = FILL[j]" : "return -1"};
  }
${features.join("")}\
  for (int j = 0; j < INPUTS; j++) {
    a0[j] = IN_SPREAD[j] == 0 ? IN_OFFSET : (a0[j] - IN_CENTRE[j]) / IN_SPREAD[j] + IN_OFFSET;
  }
${steps.join("\n")}
  for (int j = 0; j < OUTPUTS; j++) {
    outputs[j] = (a${layers.length}[j] - OUT_OFFSET) * OUT_SPREAD[j] + OUT_CENTRE[j];
  }
  return 0;
}
${classify[model.task]}`;
}
