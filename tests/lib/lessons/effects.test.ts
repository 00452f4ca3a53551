/** What each lesson's text claims, seen on the lesson's own experiment. */
import { expect, test } from "vitest";
import { method, neuron, neurons, newWeights, pair, started, taskOf, trained } from "./course";

const status = async (id, patch) => (await trained(id, patch)).status();
const metrics = async (id, patch) => (await trained(id, patch)).metrics();
const outputs = (run, xs) => run.predict(xs.map((x) => [x])).flat();
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 2);

test("1: an inhibitory weight falls, an absent one is blind, and a threshold has no slope", async () => {
  expect(outputs(await started("one-neuron/sign", neuron([-1], 0)), [1, 2])).toEqual([-1, -2]);
  const blind = await started("one-neuron/absent", neuron([1, 0], 0, { activations: ["tansig"] }));
  expect(blind.predict([[0.3, -9]])).toEqual(blind.predict([[0.3, 9]]));
  for (const bias of [-1.99, -1.01]) {
    expect((await started("one-neuron/threshold", neuron([1, 1], bias))).status().error).toBe(0);
  }
  const threshold = await started("one-neuron/threshold");
  expect(threshold.status().error).toBeGreaterThan(1);
  expect(threshold.state().gradient).toBe(0);
});

test("2: the delta rule descends in shrinking steps, and stalls when saturated", async () => {
  const { train, gradient } = (await trained("delta-rule/descend")).history();
  expect([...train]).toEqual([...train].sort((a, b) => b - a));
  expect(gradient.at(-1)).toBeLessThan(gradient[0] / 10);
  const plateau = (await trained("delta-rule/plateau")).history().train;
  expect(plateau[0]).toBeGreaterThan(2);
  expect(plateau.at(-1) / plateau[0]).toBeGreaterThan(0.99);
});

test("3: XOR needs a hidden layer that is not linear", async () => {
  const layer = (size, f) => ({ network: { hidden: [size], activations: [f, "tansig"] } });
  expect((await metrics("xor/and")).train.accuracy).toBe(1);
  expect((await status("xor/fail")).error).toBeCloseTo(1, 3);
  expect((await metrics("xor/hidden", layer(2, "tansig"))).train.accuracy).toBe(1);
  expect((await status("xor/linear", layer(10, "purelin"))).error).toBeGreaterThan(0.99);
});

test("4: the step worked by hand is the one that training takes", async () => {
  const run = await started("by-hand/update");
  const { layers, loss } = run.walkthrough(0, 0.5);
  for (const delta of layers[0].delta) expect(delta).toBeLessThan(layers[1].delta[0] / 4);
  expect(run.step().error).toBeLessThan(loss);
  const flat = (weights) => weights.flatMap(({ w, b }) => [...w.flat(), ...b]);
  const expected = flat(layers.map(({ updated }) => updated));
  expect(flat(run.weights())).toEqual(expected.map((value) => expect.closeTo(value, 12)));
});

test("5: one S cannot make the arch; two can, and level off outside it", async () => {
  expect((await status("sine/one")).error).toBeGreaterThan(2000 * 0.001);
  const run = await trained("sine/two", neurons(2));
  expect(run.status().stop).toBe("goal");
  const [hidden, output] = run.weights();
  expect(hidden.w[0][0] * output.w[0][0] * hidden.w[1][0] * output.w[0][1]).toBeLessThan(0);
  const [far, further] = outputs(run, [6.5 * Math.PI, 7.5 * Math.PI]);
  expect(far).toBeCloseTo(further, 3);
});

test("6: the rate has a limit, which momentum and the adaptive rate get around", async () => {
  const plain = (lr) => status("rate/faster", { training: { lr } });
  expect((await plain(0.01)).epoch / 900).toBeCloseTo(1, 1);
  expect((await plain(0.152)).stop).toBe("goal");
  expect((await plain(0.158)).error).toBeGreaterThan(1e6);
  for (let lr = 0.1; lr < 0.155; lr += 0.002) expect((await plain(lr)).epoch).toBeGreaterThan(55);
  expect((await status("rate/momentum")).stop).toBe("diverged");
  expect((await status("rate/momentum", { training: { mc: 0.7 } })).epoch).toBeLessThan(40);
  for (const name of ["traingda", "traingdx"]) {
    const run = await trained("rate/adaptive", method(name));
    expect(run.status().stop).toBe("goal");
    expect(run.history().train[5]).toBe(run.history().train[0]);
  }
});

test("7: a U needs two hidden neurons, and a ring three", async () => {
  expect((await metrics("two-classes/separate")).train.accuracy).toBeLessThan(0.8);
  const { inputs, actual, predicted } = (await trained("two-classes/separate", neurons(2))).points(
    "train",
  );
  actual.forEach((label, row) => {
    const [x, y] = inputs.subarray(2 * row);
    if (Math.abs(y - 0.2 - 3.6 * (x - 0.5) ** 2) > 0.08) expect(predicted[row]).toBe(label);
  });
  expect((await metrics("two-classes/circle")).test.accuracy).toBeLessThan(0.9);
  expect((await metrics("two-classes/circle", neurons(3))).test.accuracy).toBe(1);
});

test("8: raw inputs saturate, logsig cuts the troughs off, and purelin twice is a line", async () => {
  const [hidden] = (await started("scaling/raw")).trace(50);
  expect(hidden.a.filter((a) => Math.abs(a) > 0.999).length).toBeGreaterThan(15);
  expect((await metrics("scaling/scale")).test.mse).toBeGreaterThan(0.1);
  for (const names of ["tansig/logsig", "logsig/logsig"]) {
    const run = await trained("scaling/trap", pair(names));
    for (const crest of outputs(run, [16, 79, 141])) expect(crest).toBeGreaterThan(0.9);
    for (const trough of outputs(run, [47, 110, 173])) expect(trough).toBeCloseTo(0, 1);
  }
  for (const names of ["tansig/purelin", "logsig/purelin", "tansig/tansig"]) {
    expect((await metrics("scaling/linear", pair(names))).test.mse).toBeLessThan(0.002);
  }
  const [a, b, c] = outputs(await trained("scaling/linear", pair("purelin/purelin")), [16, 47, 78]);
  expect(b - a).toBeCloseTo(c - b, 9);
});

test("9: Levenberg-Marquardt beats conjugate gradients, which beat gradient descent", async () => {
  for (const name of ["traingd", "traingdm"]) {
    expect((await status("methods/plain", method(name))).error).toBeGreaterThan(10 * 0.001);
  }
  expect((await status("methods/plain", { training: { epochs: 2000 } })).stop).toBe("epochs");
  for (const name of taskOf("methods/conjugate").uses.method) {
    const { epoch, stop } = await status("methods/conjugate", method(name));
    expect([stop, epoch > 20 && epoch < 100]).toEqual(["goal", true]);
  }
  expect((await status("methods/fastest", method("trainlm"))).epoch).toBeLessThan(8);
});

test("10: the start decides between a local and the global minimum", async () => {
  const stuck = await trained("local-minima/stuck");
  expect(stuck.status().error).toBeGreaterThan(0.8);
  expect(stuck.weights()[0].w[0][0]).toBeCloseTo(-2.7, 0);
  const successes = async (id, tries, patch = {}) => {
    const ends = await Promise.all(
      seeds(tries).map((s) => status(id, { ...newWeights(s), ...patch })),
    );
    return ends.filter(({ stop }) => stop === "goal").length;
  };
  expect(await successes("local-minima/restart", 100)).toSatisfy((n) => n > 25 && n < 75);
  expect((await status("local-minima/wider")).error).toBeCloseTo(0.5, 2);
  expect(await successes("local-minima/wider", 100)).toSatisfy((n) => n > 65 && n < 85);
  expect(await successes("local-minima/wider", 100, neurons(4))).toBeGreaterThan(95);
});

test("11: a large network overfits, and three cures each work", async () => {
  const [one, three, four, large] = await Promise.all(
    [1, 3, 4, 15].map((count) => metrics("overfitting/size", neurons(count))),
  );
  expect(Math.min(one.train.mse, one.test.mse)).toBeGreaterThan(2 * three.test.mse);
  expect(four.test.mse).toBeLessThan(0.04);
  expect(large.train.rows).toBe(30);
  expect(large.train.mse).toBeLessThan(Math.min(three.train.mse, 0.0225) / 2);
  const stopped = await trained("overfitting/validation", {
    split: { test: 0.5, validation: 0.15 },
  });
  expect(stopped.status().epoch - stopped.state().bestEpoch).toBe(6);
  const bayes = await metrics("overfitting/bayes", method("trainbr"));
  for (const cured of [three, stopped.metrics(), bayes]) {
    expect(cured.test.mse).toBeLessThan(large.test.mse / 5);
  }
});

test("12: a small network outvotes wrong labels, and a large one learns them", async () => {
  const run = await trained("faulty-samples/tolerate");
  const faulty = (part) => {
    const { inputs, targets } = run.data(part);
    return inputs.map(
      ([x, y], row) => Math.sign(y - 0.2 - 3.6 * (x - 0.5) ** 2) !== targets[row][0],
    );
  };
  expect(faulty("train").filter(Boolean)).toHaveLength(18);
  expect(faulty("test")).not.toContain(true);
  const { actual, predicted } = run.points("train");
  const overruled = faulty("train").filter((fault, row) => fault && actual[row] !== predicted[row]);
  const small = run.metrics();
  expect(overruled.length).toBeGreaterThan(0.6 * small.train.wrong);
  expect(small.test.accuracy).toBeGreaterThan(0.9);
  const large = await metrics("faulty-samples/memorise", neurons(20));
  expect(large.train.accuracy).toBeGreaterThan(small.train.accuracy + 0.05);
  expect(large.test.accuracy).toBeLessThan(small.test.accuracy - 0.08);
});

test("13: learning the right half loses the left, unless a few old samples stay", async () => {
  const left = await trained("forgetting/left");
  const carried = await started("forgetting/right");
  // Beyond its samples the curve is not pinned down, and varies with rounding.
  const xs = [-1, -0.75, -0.5, -0.25, -0.05];
  expect(outputs(carried, xs)).toEqual(outputs(left, xs).map((y) => expect.closeTo(y, 1)));
  const before = carried.metrics().test.mse;
  expect(before).toBeLessThan(0.001);
  expect((await metrics("forgetting/right")).test.mse).toBeGreaterThan(100 * before);
  const rehearsed = await metrics("forgetting/rehearse");
  expect(rehearsed.train.rows).toBe(24);
  expect(rehearsed.test.mse).toBeLessThan(0.005);
});
