// The parsers of what people type: any text gives a value or a named fault.
import fc from "fast-check";
import { expect, test } from "vitest";
import { FormulaError, sampleFormula } from "../../web/app/data/formula";
import { readMarkdown } from "../../web/app/ui/markdown";
import { readTypedNumber } from "../../web/app/ui/typed-number";

const holds = (...parts) =>
  fc.assert(fc.property(...parts), { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 2000) });
const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((some) => some.join(""));

test("a number reads the same with a decimal comma, and in full width", () => {
  const wide = (text) => text.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  holds(fc.double({ noNaN: true, noDefaultInfinity: true }), (given) => {
    const value = given + 0;
    const point = value.toExponential();
    for (const typed of [point, point.replace(".", ",")].flatMap((text) => [text, wide(text)])) {
      expect(readTypedNumber(typed)).toEqual({ value });
    }
  });
});

test.each([
  ["0,125", { value: 0.125 }],
  ["０。５", { value: 0.5 }],
  ["1,000", { fault: "ambiguous" }],
  ...["", "0x10", "1e999", "1,2,3", "1 2", "10²", "1e-3²"].map((text) => [
    text,
    { fault: "not-a-number" },
  ]),
])("“%s” is read as %o", (typed, read) => {
  expect(readTypedNumber(typed)).toEqual(read);
});

test("any formula gives finite points or a named fault", () => {
  const words = ["sin(", "max(", "min()", "pi", "1e308", "__proto__", "null", "true", " mod ", "x"];
  holds(textOf([...words, ..."xx012.,()()+-*/^<=?:!%'#²π "], 7), (typed) => {
    try {
      const { targets } = sampleFormula(typed, { from: -1, to: 1, count: 3 });
      expect(targets.flat().every(Number.isFinite)).toBe(true);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
    }
  });
});

test("no task text is read as HTML", () => {
  const words = ["<b>", "</b>", "<script>", "<!--", "$$", "](", "- ", "```"];
  holds(textOf([...words, ..."$\\*_`[]()<>|#!\n x1"], 30), (text) => {
    expect(JSON.stringify(readMarkdown(text))).not.toContain('"type":"html"');
  });
});
