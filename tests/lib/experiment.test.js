// Defaults, notices, and errors that name the field and the value.
import { expect, test } from "vitest";
import { createRun, ExperimentError } from "../../web/lib";
import { range, start, trained } from "./support/runs";

const inputs = range(100).map((i) => [1000 + i]);
const curve = { inputs, targets: inputs.map(([x]) => [500 + 40 * Math.sin(x / 10)]) };
const labels = { inputs, targets: range(100).map((i) => (i < 50 ? "low" : "high")) };

test("numbers get trainlm, scaling and a 70/15/15 split, and answers in their own units", async () => {
  const run = await trained({ data: curve });
  expect(run.settings).toMatchObject({
    scale: "minmax",
    network: { hidden: [10], activations: ["tansig", "purelin"] },
    training: { method: "trainlm", loss: "mse", epochs: 1000, max_fail: 6 },
  });
  expect(Object.values(run.metrics()).map(({ rows }) => rows)).toEqual([70, 15, 15]);
  expect(run.predict([[1050.5]])[0][0]).toBeCloseTo(500 + 40 * Math.sin(105.05), 1);
});

test("labels get softmax, cross-entropy and trainscg", async () => {
  const run = await trained({ data: labels });
  expect(run.settings).toMatchObject({
    network: { activations: ["tansig", "softmax"] },
    training: { method: "trainscg", loss: "crossentropy" },
  });
  expect(run.classify([[1003], [1090]])).toEqual(["low", "high"]);
  const [[first, second]] = run.predict([[1049]]);
  expect(first + second).toBeCloseTo(1, 14);
});

test("trainscg takes over where trainlm's system would be large", async () => {
  const method = async (count) =>
    (await start({ data: { name: "hills", count }, network: { hidden: [40, 40] } })).settings
      .training.method;
  expect(await method(100)).toBe("trainlm");
  expect(await method(5000)).toBe("trainscg");
});

test("scaling is fitted on the training rows alone", async () => {
  const run = await start({ data: curve, split: { test: 0.49, from: "end" } });
  expect(run.model().inputScaling).toEqual({ centre: [1025], spread: [25], offset: 0 });
});

test("the seed changes the weights, and neither the data nor the split", async () => {
  const [first, second] = await Promise.all(
    [1, 2].map((seed) => start({ data: { name: "moons" }, seed })),
  );
  expect(first.data("test")).toEqual(second.data("test"));
  expect(first.weights()).not.toEqual(second.weights());
});

test("keys override a preset one by one", async () => {
  const run = await start({ preset: "sine-fit", network: { hidden: [3, 3] }, training: { lr: 1 } });
  expect(run.settings.network.activations).toEqual(["logsig", "logsig", "purelin"]);
  expect(run.settings.training).toMatchObject({ method: "traingdm", lr: 1, mc: 0.8, batch: 1 });
});

test.each([
  [{ data: curve, training: { lr: 0.1 } }, "ignored-parameter", "lr"],
  [{ data: curve, training: { precision: "single" } }, "ignored-parameter", "precision"],
  [{ data: labels, training: { method: "trainlm" } }, "loss-changed", "trainlm"],
  [{ data: { ...curve, inputs: inputs.map(([x]) => [x, 3]) } }, "constant-column", "x2"],
  [{ data: curve, engine: 999 }, "engine-version", "999"],
])("notice %#", async (experiment, code, subject) => {
  expect((await start(experiment)).notices).toMatchObject([{ code, subject }]);
});

const rows = (inputs, targets) => ({ data: { inputs, targets } });
const firstWeight = { layer: 0, neuron: 0, input: 0 };

test.each([
  ["version", "2", { version: 2 }],
  ["preset", '"sine"', { preset: "sine" }],
  ["seed", "1.5", { seed: 1.5 }],
  ["sead", "not a known key", { sead: 1 }],
  ["scale", '"max"', { scale: "max" }],
  ["data", "missing", { data: undefined }],
  ["data.name", '"cosine"', { data: { name: "cosine" } }],
  ["data.noise", "-1", { data: { name: "sine", noise: -1 } }],
  ["data.inputs", "a list of 0", rows([], [])],
  ["data.inputs[1]", "a list of 2", rows([[1], [1, 2]], [[1], [2]])],
  ["data.inputs[1][0]", "NaN", rows([[1], [NaN]], [[1], [2]])],
  ["data.targets[0][0]", '"1,5"', rows([[1]], [["1,5"]])],
  ["data.targets", "a list of 1", rows([[1], [2]], [[1]])],
  ["data.targets", '"a"', rows([[1], [2]], ["a", "a"])],
  ["features", '"xy"', { features: ["xy"] }],
  ["split", "0.5 + 0.5", { split: { validation: 0.5, test: 0.5 } }],
  ["split.test", "100", { split: { test: [100] } }],
  ["network.hidden[0]", "0", { network: { hidden: [0] } }],
  ["network.activations", "a list of 1", { network: { activations: ["tansig"] } }],
  ["network.activations[0]", '"relu"', { network: { activations: ["relu", "purelin"] } }],
  ["network.activations", '"softmax"', { network: { activations: ["tansig", "softmax"] } }],
  ["network.weights", "a list of 0", { network: { weights: [] } }],
  ["training.method", '"sgd"', { training: { method: "sgd" } }],
  ["training.mc", "1.1", { training: { method: "traingdm", mc: 1.1 } }],
  ["training.epochs", '"１００"', { training: { epochs: "１００" } }],
  ["training.rate", "not a known key", { training: { rate: 1 } }],
  ["training.loss", "purelin", { training: { method: "adam", loss: "crossentropy" } }],
  ["changes[0].cut.neuron", "10", { changes: [{ epoch: 0, cut: { ...firstWeight, neuron: 10 } }] }],
])("%s is named, with %s", async (field, value, fault) => {
  const error = await createRun({ data: curve, ...fault }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ExperimentError);
  expect(error.field).toBe(field);
  expect(error.message).toContain(value);
});

test.each([
  ["epochs", (run) => run.step(-1)],
  ["milliseconds", (run) => run.step(1, NaN)],
  ["epoch", (run) => run.seek(0.5)],
  ["rows[0]", (run) => run.predict([3])],
  ["row", (run) => run.trace(70)],
  ["part", (run) => run.data("all")],
  ["grid", (run) => run.map([])],
  ["data.targets", (run) => run.classify([[1]])],
  ["data.targets", (run) => run.roc("train", 0)],
  ["change.training.mu", (run) => run.change({ training: { mu: 0 } })],
  ["checkpoint", (run) => run.resume(new Float64Array(3))],
])("a bad argument names %s, and the run goes on", async (field, call) => {
  const run = await start({ data: curve });
  expect(() => call(run)).toThrow(`${field}: `);
  expect(run.step().epoch).toBe(1);
});

test("a disposed run says so", async () => {
  const run = await start({ data: curve });
  run.dispose();
  expect(() => run.step()).toThrow("disposed");
});
