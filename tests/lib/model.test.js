import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportFunction, openModel, saveModel } from "../../web/lib";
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
    const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
    const value = fc.constantFrom(undefined, null, [], [1], {}, "x", -1, 0);
    const damaged = fc.asyncProperty(steps, value, async (steps, value) => {
      const file = JSON.parse(saveModel(run));
      let [parent, key] = [{ file }, "file"];
      for (const step of steps) {
        const keys = typeof parent[key] === "object" ? Object.keys(parent[key]) : [];
        if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      parent[key] = value;
      try {
        const outputs = (await openModel(JSON.stringify(file))).predict(inputs.slice(0, 2));
        expect(outputs.flat().every(Number.isFinite)).toBe(true);
      } catch (error) {
        expect(["ExperimentError", "SavedError"], error.stack).toContain(error.name);
      }
    });
    await fc.assert(damaged, { seed: 8, numRuns: 400 });
  });
});
