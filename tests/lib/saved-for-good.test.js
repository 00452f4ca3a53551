// Users have files and links like these. Never regenerate them: they must open for good.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRun, openModel } from "../../web/lib";
import { unpackLink } from "../../web/lib/link";
import { experimentFormat, readSaved } from "../../web/lib/saved";

const fixture = (name) => readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url));

test("a saved experiment opens at its epoch", async () => {
  const experiment = readSaved(experimentFormat, fixture("experiment.json"));
  const run = await createRun(experiment);
  expect(run.seek(experiment.epoch).epoch).toBe(5);
  expect(run.problem.inputNames).toEqual(["温度", "catalyst=A", "catalyst=B"]);
  expect(run.data("test").targets).toEqual([[67], [78]]);
});

test("a saved model predicts what it did", async () => {
  const model = await openModel(fixture("model.json"));
  expect(model.predict([[42, 1, 0]])[0][0]).toBeCloseTo(74.69519824876312, 11);
  expect(model.predict([[NaN, 0, 1]])[0][0]).toBeCloseTo(75.39965756282932, 11);
});

test("a link opens with its edits", async () => {
  const experiment = await unpackLink(experimentFormat, String(fixture("link.txt")));
  const run = await createRun(experiment);
  expect(run.seek(experiment.epoch).epoch).toBe(20);
  expect(run.state().rate.value).toBe(0.05);
  expect(run.state().cut).toEqual([{ layer: 0, neuron: 0, input: 0 }]);
  expect(run.data().targets.at(-1)).toEqual([0.25]);
});
