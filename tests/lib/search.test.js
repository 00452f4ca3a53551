import { describe, expect, test } from "vitest";
import { createRun, findHiddenSize } from "../../web/lib";
import { sharedEngine } from "../../web/lib/engine/shared";
import { planSearch } from "../../web/lib/search/plan";
import { range } from "./support/runs";

const engine = await sharedEngine();
const options = { sizes: [1, 2, 6], restarts: 3 };

/** Two periods of a sine with a little noise, and a text column that shifts it. */
function wave(count) {
  const x = range(count).map((i) => ((i * 37) % count) / count);
  const kind = range(count).map((i) => (i % 3 ? "plain" : "raised"));
  const y = x.map((x, i) => Math.sin(12 * x) + (i % 3 ? 0 : 0.5) + 0.05 * Math.sin(i * i));
  return { columns: Object.entries({ x, kind, y }).map(([name, values]) => ({ name, values })) };
}

const onTable = (table, more) => ({
  data: { table, target: "y", inputs: ["x", "kind"] },
  training: { epochs: 60 },
  ...more,
});

async function outcome(experiment) {
  const { size, sizes, weights, experiment: winner } = await findHiddenSize(experiment, options);
  const run = await createRun(winner);
  run.train();
  return { size, sizes, weights, model: run.model(), test: run.metrics().test };
}

describe("the search for the hidden size", () => {
  test.each([
    [100, "cross-validation"],
    [400, "validation"],
  ])("on %i rows uses %s, and finds that a wave needs several neurons", async (rows, scoredOn) => {
    const found = await findHiddenSize(onTable(wave(rows)), options);
    expect(found).toMatchObject({ size: 6, scoredOn });
    expect(found.sizes[2].validation.median).toBeLessThan(found.sizes[0].validation.median / 3);

    const run = await createRun(found.experiment);
    run.seek(found.experiment.epoch);
    expect(run.weights()).toEqual(found.weights);
  });

  test("scores a size as separate runs would", async () => {
    const experiment = onTable(wave(400));
    const errors = [];
    for (const seed of [1, 2, 3]) {
      const run = await createRun({ ...experiment, seed, network: { hidden: [2] } });
      run.train();
      errors.push(run.metrics().validation.rmse);
    }
    const found = await findHiddenSize(experiment, { sizes: [2], restarts: 3 });
    const [min, median, max] = errors.toSorted((a, b) => a - b);
    expect(found.sizes[0].validation).toMatchObject({ min, median, max });
    expect(found.experiment.seed).toBe(1 + errors.indexOf(min));
  });

  test.each([
    [100, undefined],
    [400, undefined],
    [100, { test: 0.2 }],
    [100, { from: "end" }],
  ])("is blind to the test rows (%i rows, split %j)", async (rows, split) => {
    const experiment = onTable(wave(rows), { split });
    const changed = structuredClone(experiment);
    const [x, kind, y] = changed.data.table.columns;
    for (const row of (await createRun(experiment)).points("test").rows) {
      [x.values[row], kind.values[row], y.values[row]] = [50 + row, "new", -1000];
    }
    const [before, after] = [await outcome(experiment), await outcome(changed)];
    expect(after.test.rmse).toBeGreaterThan(100 * before.test.rmse);
    expect({ ...after, test: null }).toEqual({ ...before, test: null });
  });

  test("is blind to a second file of test rows", async () => {
    const withTest = (test) => {
      const experiment = onTable(wave(100));
      return outcome({ ...experiment, data: { ...experiment.data, test } });
    };
    const [few, many] = [await withTest(wave(10)), await withTest(wave(70))];
    expect([few.test.rows, many.test.rows]).toEqual([10, 70]);
    expect({ ...many, test: null }).toEqual({ ...few, test: null });
  });

  test("holds out every other row once, with the classes in proportion", () => {
    const targets = range(60).map((i) => (i % 5 ? "common" : "rare"));
    const data = { inputs: range(60).map((i) => [i]), targets };
    const { folds } = planSearch(engine, { data, split: { test: range(10) } });
    expect(folds.flat().sort((a, b) => a - b)).toEqual(range(60).slice(10));
    expect(folds.map((fold) => fold.filter((row) => row % 5 === 0).length)).toEqual([
      2, 2, 2, 2, 2,
    ]);
  });

  test("holds out only the latest rows of data in time order", () => {
    const { folds } = planSearch(engine, onTable(wave(100), { split: { from: "end", test: 0.5 } }));
    expect(folds).toEqual([range(50).slice(40)]);
  });

  test("gives a network without hidden layers one, and drops given weights", async () => {
    const network = { hidden: [], activations: ["purelin"], weights: [{ w: [[1]], b: [0] }] };
    const experiment = { preset: "sine-fit", network, training: { epochs: 5 } };
    const { weights } = await findHiddenSize(experiment, { sizes: [3], restarts: 1 });
    expect(weights.map(({ b }) => b.length)).toEqual([3, 1]);
  });

  test("names what it cannot work with", async () => {
    const tiny = { data: { inputs: [[0], [1]], targets: [[0], [1]] } };
    await expect(findHiddenSize(tiny)).rejects.toThrow(/2 rows outside the test set/);
    await expect(findHiddenSize(tiny, { sizes: [0] })).rejects.toThrow(/options.sizes\[0\]/);
  });
});
