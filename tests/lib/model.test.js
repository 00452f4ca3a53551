import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportFunction, openModel, saveModel } from "../../web/lib";
import { damaged, expectExplained } from "./support/damage";
import { modelCases } from "./support/models.js";

describe("a reopened model", () => {
  test.each(modelCases)("predicts with the run's bits: $name", async ({ run, inputs }) => {
    const model = await openModel(saveModel(run));
    expect(model.predict(inputs)).toEqual(run.predict(inputs));
    if (run.problem.task !== "regression") {
      expect(model.classify(inputs)).toEqual(run.classify(inputs));
    }
    expect(exportFunction(model, "c")).toEqual(exportFunction(run, "c"));
  });

  test("refuses rows that the run would refuse", async () => {
    const model = await openModel(saveModel(modelCases[0].run));
    expect(() => model.predict([[1, 2]])).toThrow(/rows\[0\]: expected a row of 3 numbers/);
    expect(() => model.predict([[1, 2, NaN]])).toThrow(/rows\[0\]\[2\]/);
    expect(() => model.classify([[1, 2, 3]])).toThrow(/no classes/);
  });

  test("with any part damaged either works or names the field", async () => {
    const { run, inputs } = modelCases.at(-1);
    const property = fc.asyncProperty(damaged(saveModel(run)), async (text) => {
      try {
        const outputs = (await openModel(text)).predict(inputs.slice(0, 2));
        expect(outputs.flat().every(Number.isFinite)).toBe(true);
      } catch (error) {
        expectExplained(error);
      }
    });
    await fc.assert(property, { seed: 8, numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) });
  });
});
