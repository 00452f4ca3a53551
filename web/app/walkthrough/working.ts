/** Writes a step out as equations. Every value is the core's; nothing is computed here. */
import type { Loss } from "../../lib/experiment/types";
import type { Walkthrough } from "../../lib/run/types";
import { activationRules } from "../cards/activation-rules";
import { texFactor, texNumber } from "./numbers";
import type { Step } from "./steps";

const tex = String.raw;

/** A sum or a list longer than this is cut short. */
export const MOST_TERMS = 24;

/** name = the sum of the terms = result, all in TeX. */
export interface Equation {
  name: string;
  terms: string[];
  result: string;
  /** True for the change of a weight that is cut or may not learn. */
  held?: boolean;
}

export interface Setting {
  trace: Walkthrough;
  activations: string[];
  loss: Loss;
  rate: number;
  decimals: number;
}

const symbol = (letter: string, layer: number, index: string | number): string =>
  `${letter}^{(${layer + 1})}_{${index}}`;
const slopeOf = (name: string): string => tex`\dfrac{\partial E}{\partial ${name}}`;

function termsOf<T>(values: T[], term: (value: T, index: number) => string): string[] {
  const terms = values.slice(0, MOST_TERMS).map(term);
  return values.length > MOST_TERMS ? [...terms, tex`\cdots`] : terms;
}

export class Working {
  private readonly last: number;

  constructor(private readonly setting: Setting) {
    this.last = setting.trace.layers.length - 1;
  }

  /** The step's formulas, in symbols. */
  rules({ kind, layer }: Step): string[] {
    const rule = activationRules[this.setting.activations[layer]];
    const input = layer === 0 ? "x_i" : symbol("a", layer - 1, "i");
    switch (kind) {
      case "sample":
        return [];
      case "forward":
        return [tex`n_j = \sum_i w_{ji}\, ${input} + b_j`, `a_j = f(n_j) = ${rule.value("n_j")}`];
      case "error":
        return [
          "e_j = t_j - a_j",
          tex`E = ${this.lossFactor}\sum_j ${this.lossTerm("e_j", "t_j", "a_j")}`,
        ];
      case "backward":
        return [...this.deltaRules(layer), tex`${slopeOf("w_{ji}")} = \delta_j\, ${input}`];
      case "update":
        return [tex`\Delta w = -\eta\, ${slopeOf("w")}`, tex`\tilde w = w + \Delta w`];
    }
  }

  /** What the step works out for one neuron. */
  neuron({ kind, layer }: Step, j: number): Equation[] {
    if (kind === "forward") return this.forward(layer, j);
    if (kind === "backward") return [...this.delta(layer, j), ...this.gradients(layer, j)];
    if (kind === "update") return this.updates(layer, j);
    const { target, error, layers } = this.setting.trace;
    const difference = `${this.factor(target[j])} - ${this.factor(layers[layer].a[j])}`;
    return [this.equation(`e_{${j + 1}}`, [difference], error[j])];
  }

  given(letter: "x" | "t"): Equation[] {
    const values = this.setting.trace[letter === "x" ? "input" : "target"].slice(0, MOST_TERMS);
    return values.map((value, i) => this.equation(`${letter}_{${i + 1}}`, [], value));
  }

  loss(): Equation {
    const { error, target, layers, loss } = this.setting.trace;
    const terms = termsOf(error, (e, j) =>
      this.lossTerm(this.factor(e), this.factor(target[j]), this.factor(layers[this.last].a[j])),
    );
    const { lossFactor } = this;
    if (lossFactor) {
      terms[0] = `${lossFactor}[${terms[0]}`;
      terms[terms.length - 1] += "]";
    }
    return this.equation("E", terms, loss);
  }

  private get lossFactor(): string {
    const outputs = this.setting.trace.error.length;
    const mean = outputs > 1 ? tex`\tfrac{1}{${outputs}}` : "";
    return { mse: mean, sse: "", "half-sse": tex`\tfrac12`, crossentropy: "-" }[this.setting.loss];
  }

  private lossTerm(e: string, t: string, a: string): string {
    if (this.setting.loss !== "crossentropy") return `{${e}}^2`;
    const own = tex`${t} \ln ${a}`;
    return this.isSoftmax(this.last) ? own : tex`(${own} + (1 - ${t}) \ln(1 - ${a}))`;
  }

  /** ∂E/∂a at the output is this times e. */
  private get blameFactor(): string {
    const outputs = this.setting.trace.error.length;
    const { loss } = this.setting;
    if (loss === "half-sse") return "-";
    return loss === "mse" && outputs > 1 ? tex`-\tfrac{2}{${outputs}} \times ` : tex`-2 \times `;
  }

  private forward(layer: number, j: number): Equation[] {
    const { weights, n, a } = this.setting.trace.layers[layer];
    const inputs = this.inputsOf(layer);
    const products = termsOf(weights.w[j], (w, i) => this.product(w, inputs[i]));
    const activation = this.setting.activations[layer];
    const power = (value: number): string => `e^{${texNumber(value, this.setting.decimals)}}`;
    const output = this.isSoftmax(layer)
      ? tex`\dfrac{${power(n[j])}}{${termsOf(n, power).join(" + ")}}`
      : activationRules[activation].value(this.factor(n[j]));
    return [
      this.equation(symbol("n", layer, j + 1), [...products, this.factor(weights.b[j])], n[j]),
      this.equation(symbol("a", layer, j + 1), activation === "purelin" ? [] : [output], a[j]),
    ];
  }

  private deltaRules(layer: number): string[] {
    if (this.cancels(layer)) return [tex`\delta_j = a_j - t_j`];
    const blame = slopeOf("a_j");
    const passedBack = tex`\sum_k ${symbol("w", layer + 1, "kj")}\, ${symbol(tex`\delta`, layer + 1, "k")}`;
    const first = `${blame} = ${layer === this.last ? `${this.blameFactor} e_j` : passedBack}`;
    if (this.isSoftmax(layer)) {
      return [first, tex`\delta_j = a_j \left(${blame} - \sum_k a_k ${slopeOf("a_k")}\right)`];
    }
    const slope = activationRules[this.setting.activations[layer]].slope("n_j", "a_j");
    return [first, tex`f\prime(n_j) = ${slope}`, tex`\delta_j = ${blame}\, f\prime(n_j)`];
  }

  private delta(layer: number, j: number): Equation[] {
    const { layers, error, target } = this.setting.trace;
    const { n, a, blame, slope, delta } = layers[layer];
    const deltaIs = (terms: string[]): Equation =>
      this.equation(symbol(tex`\delta`, layer, j + 1), terms, delta[j]);
    if (this.cancels(layer)) return [deltaIs([`${this.factor(a[j])} - ${this.factor(target[j])}`])];

    const next = layers.at(layer + 1);
    const shares = next
      ? termsOf(next.weights.w, (row, k) => this.product(row[j], next.delta[k]))
      : [this.blameFactor + this.factor(error[j])];
    const blameIs = this.equation(slopeOf(symbol("a", layer, j + 1)), shares, blame[j]);
    if (this.isSoftmax(layer)) {
      const mean = termsOf(a, (value, k) => this.product(value, blame[k])).join(" - ");
      return [
        blameIs,
        deltaIs([tex`${this.factor(a[j])} \times [${this.factor(blame[j])} - ${mean}]`]),
      ];
    }
    const rule = activationRules[this.setting.activations[layer]];
    const slopeTerm = rule.slope(this.factor(n[j]), this.factor(a[j]));
    return [
      blameIs,
      this.equation(tex`f\prime(${symbol("n", layer, j + 1)})`, [slopeTerm], slope[j]),
      deltaIs([this.product(blame[j], slope[j])]),
    ];
  }

  private gradients(layer: number, j: number): Equation[] {
    const delta = this.setting.trace.layers[layer].delta[j];
    return this.weightsOf(layer, j).map(({ name, input, gradient }) =>
      this.equation(slopeOf(name), [this.product(delta, input)], gradient),
    );
  }

  private updates(layer: number, j: number): Equation[] {
    const { rate } = this.setting;
    return this.weightsOf(layer, j).flatMap(({ name, old, gradient, change, updated }) => {
      const held = change === 0 && rate * gradient !== 0;
      const step = held ? [] : [`-${this.product(rate, gradient)}`];
      return [
        { ...this.equation(tex`\Delta ${name}`, step, change), held },
        this.equation(tex`\tilde ${name}`, [this.factor(old), this.factor(change)], updated),
      ];
    });
  }

  /** A neuron's weights, and then its bias. */
  private weightsOf(
    layer: number,
    j: number,
  ): (Record<"input" | "old" | "gradient" | "change" | "updated", number> & { name: string })[] {
    const { weights, gradient, change, updated } = this.setting.trace.layers[layer];
    const inputs = this.inputsOf(layer).slice(0, MOST_TERMS);
    return [...inputs, 1].map((input, i) => {
      const isBias = i === inputs.length;
      const pick = ({ w, b }: typeof weights): number => (isBias ? b[j] : w[j][i]);
      const name = isBias ? symbol("b", layer, j + 1) : symbol("w", layer, `${j + 1},${i + 1}`);
      return {
        name,
        input,
        old: pick(weights),
        gradient: pick(gradient),
        change: pick(change),
        updated: pick(updated),
      };
    });
  }

  /** Under cross-entropy the output's slope cancels against the loss's. */
  private cancels(layer: number): boolean {
    return layer === this.last && this.setting.loss === "crossentropy";
  }

  private isSoftmax(layer: number): boolean {
    return this.setting.activations[layer] === "softmax";
  }

  private inputsOf(layer: number): number[] {
    const { input, layers } = this.setting.trace;
    return layer === 0 ? input : layers[layer - 1].a;
  }

  private equation(name: string, terms: string[], value: number): Equation {
    const result = texNumber(value, this.setting.decimals);
    return { name, terms: terms.join() === result ? [] : terms, result };
  }

  private product(a: number, b: number): string {
    return tex`${this.factor(a)} \times ${this.factor(b)}`;
  }

  private factor(value: number): string {
    return texFactor(value, this.setting.decimals);
  }
}
