/** Each activation in TeX. The arguments are symbols, or numbers that are safe to multiply. */
export interface ActivationRule {
  value(n: string): string;
  slope(n: string, a: string): string;
}

const tex = String.raw;

/** `n` as a function's argument, which needs no second pair of brackets. */
const of = (n: string): string => (n.startsWith("(") ? n : `(${n})`);
const unit = (condition: string): string => tex`\mathbf{1}[${condition}]`;

export const activationRules: Record<string, ActivationRule> = {
  logsig: { value: (n) => tex`\dfrac{1}{1 + e^{-${n}}}`, slope: (_, a) => tex`${a}\,(1 - ${a})` },
  tansig: { value: (n) => tex`\tanh${of(n)}`, slope: (_, a) => `1 - {${a}}^2` },
  bipolar: {
    value: (n) => tex`\dfrac{2}{1 + e^{-${n}}} - 1`,
    slope: (_, a) => tex`\dfrac{1 - {${a}}^2}{2}`,
  },
  purelin: { value: (n) => n, slope: () => "1" },
  hardlim: { value: (n) => unit(tex`${n} \ge 0`), slope: () => "0" },
  hardlims: { value: (n) => tex`2 \cdot ${unit(tex`${n} \ge 0`)} - 1`, slope: () => "0" },
  radbas: { value: (n) => `e^{-{${n}}^2}`, slope: (n, a) => tex`-2 \cdot ${n} \cdot ${a}` },
  sin: { value: (n) => tex`\sin${of(n)}`, slope: (n) => tex`\cos${of(n)}` },
  atan: { value: (n) => tex`\arctan${of(n)}`, slope: (n) => tex`\dfrac{1}{1 + {${n}}^2}` },
  poslin: { value: (n) => tex`\max(0, ${n})`, slope: (n) => unit(tex`${n} \ge 0`) },
  satlin: {
    value: (n) => tex`\min(1, \max(0, ${n}))`,
    slope: (n) => unit(tex`0 \le ${n} \le 1`),
  },
  softmax: {
    value: (n) => tex`\dfrac{e^{${n}}}{\sum_k e^{n_k}}`,
    slope: (_, a) => tex`${a}\,(1 - ${a})`,
  },
};
