// The presets and the methods do what the course expects of them.
import { expect, test } from "vitest";
import { catalog } from "../../web/lib";
import { range, start, trained } from "./support/runs";

const { methods, presets } = await catalog();

test.each([
  ["sine-fit", (run) => run.status().stop === "goal"],
  ["two-classes", (run) => run.metrics().train.accuracy >= 0.965],
  ["toolbox-sine", (run) => run.metrics().test.mse <= 1e-6],
])("%s succeeds on 8 of any 10 seeds in a row", async (preset, succeeded) => {
  const failed = [];
  for (const seed of range(40, 1))
    if (!succeeded(await trained({ preset, seed }))) failed.push(seed);
  const crowded = failed.filter((seed, i) => failed[i + 2] < seed + 10);
  expect(crowded, `seeds ${failed} failed`).toEqual([]);
});

test.each(["adam", "trainbr"])("%s reaches sine-fit's goal too", async (method) => {
  expect((await trained({ preset: "sine-fit", training: { method } })).status().stop).toBe("goal");
});

test("sine-fit from known weights reaches its goal at epoch 1071", async () => {
  const weights = [
    { w: [[0.3], [0.8]], b: [0.1, 0.6] },
    { w: [[0.5, 0.9]], b: [0.2] },
  ];
  const run = await start({ preset: "sine-fit", network: { weights } });
  run.step();
  expect(run.weights()[1].b[0]).toBeCloseTo(-0.395743929267, 11);
  expect(run.train()).toMatchObject({ epoch: 1071, stop: "goal" });
});

test("toolbox-sine trains on the odd p and tests on the even", async () => {
  const run = await start({ preset: "toolbox-sine" });
  expect(run.data().inputs.flat()).toEqual(range(100).map((i) => 2 * i + 1));
  expect(run.data("test").inputs.flat()).toEqual(range(100).map((i) => 2 * i + 2));
});

test("a logsig output cannot fit under premnmx, and can under minmax", async () => {
  const network = { activations: ["tansig", "logsig"] };
  const mse = async (scale) =>
    (await trained({ preset: "toolbox-sine", network, scale })).metrics().train.mse;
  expect(await mse("premnmx")).toBeGreaterThan(0.2);
  expect(await mse("minmax")).toBeLessThan(0.01);
});

test("the nine fast methods fit a sine period with 1-5-1, trainlm in the fewest epochs", async () => {
  const medians = {};
  for (const name of ["gdx", "rp", "cgf", "cgp", "cgb", "scg", "bfg", "oss", "lm"]) {
    const epochs = [];
    for (const seed of range(30, 1)) {
      const training = { method: `train${name}`, goal: 0.002 };
      const network = { hidden: [5] };
      const run = await start({ data: { name: "sine" }, split: {}, network, training, seed });
      const { epoch, stop } = run.train();
      epochs.push(stop === "goal" ? epoch : Infinity);
    }
    medians[name] = epochs.sort((a, b) => a - b)[15];
    expect(medians[name], name).toBeLessThan(Infinity);
  }
  const { lm, ...others } = medians;
  expect(lm).toBeLessThan(Math.min(...Object.values(others)));
});

// A weakness of the method's estimates, which docs/methods.md states.
const takenForNoise = ["xor", "spirals"];

test.each(takenForNoise)("trainbr outputs the mean on %s", async (preset) => {
  const run = await trained({ preset, training: { method: "trainbr" } });
  expect(run.metrics().train.r2).toBeCloseTo(0, 1);
});

test.each(presets.map(({ name }) => name))(
  "every method lowers the error of %s",
  async (preset) => {
    for (const { name: method } of methods) {
      if (method === "trainbr" && takenForNoise.includes(preset)) continue;
      const run = await start({ preset, training: { method } });
      const before = run.status().error;
      const { error, stop } = run.step(200);
      expect(stop, method).not.toBe("diverged");
      expect(error, method).toBeLessThan(0.95 * before);
    }
  },
);

test.each(["trainlm", "trainbr"])(
  "%s counts each rise of mu as a rejected step",
  async (method) => {
    const run = await start({ preset: "two-classes", training: { method, mu: 1e-3 } });
    const { epoch } = run.step(15);
    // mu falls tenfold with each step taken, and rises tenfold with each one rejected.
    const { rate, rejectedSteps } = run.state();
    expect(rejectedSteps).toBeGreaterThan(0);
    expect(rejectedSteps).toBe(Math.round(Math.log10(rate.value / 1e-3)) + epoch);
  },
);
