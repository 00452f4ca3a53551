import { expect, test } from "vitest";
import { sampleFormula } from "../../web/app/data/formula";

const axis = { from: 0.5, to: 2, count: 4 };

test.each([
  ["-x^2 + 2^3^2", (x) => 512 - x * x],
  ["y = 0.4*sin(2*pi*x) + x.^2./2.*x;", (x) => 0.4 * Math.sin(2 * Math.PI * x) + x ** 3 / 2],
  ["ｔ＝ＳＩＮ（３ｘ）×２", (x) => 2 * Math.sin(3 * x)],
  ["2x(1 − x²) + cos(πx)", (x) => 2 * x * (1 - x * x) + Math.cos(Math.PI * x)],
  ["e**-x + ln(x) + log10(1e3)", (x) => Math.exp(-x) + Math.log(x) + 3],
  ["(x > 1) * max(x, 1.7)", (x) => (x > 1 ? Math.max(x, 1.7) : 0)],
  ["x < 1 ? 0 : x", (x) => (x < 1 ? 0 : x)],
  ["1 <= x < 2", (x) => (x >= 1 && x < 2 ? 1 : 0)],
  ["sin(x > 1)", (x) => (x > 1 ? Math.sin(1) : 0)],
])("%s is read as it is meant", (typed, expected) => {
  const { inputs, targets } = sampleFormula(typed, axis);
  expect(inputs.flat()).toEqual([0.5, 1, 1.5, 2]);
  expect(targets).toEqual(inputs.map(([x]) => [expect.closeTo(expected(x), 6)]));
});

test.each([
  ["", "syntax"],
  ["sin(x", "syntax"],
  ["x = 2", "syntax"],
  ["1:9", "syntax"],
  ["[1, 2]", "syntax"],
  ["x.length", "syntax"],
  ["x.abs(1)", "syntax"],
  ["'text'", "syntax"],
  ["a * x", "unknown"],
  ["constructor(x)", "unknown"],
  ["x!", "unknown"],
  ["sin x", "call"],
  ["log(x, 2)", "call"],
  ["sqrt(-x)", "no-values"],
  ["(-x)^0.5", "no-values"],
])("“%s” is refused as %s", (typed, fault) => {
  expect(() => sampleFormula(typed, axis)).toThrow(expect.objectContaining({ fault }));
});
