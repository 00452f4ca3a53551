// However an epoch is reached, the bits are the same.
import { describe, expect, test } from "vitest";
import { catalog } from "../../web/lib";
import { range, seen, start, trained } from "./support/runs";

const { methods } = await catalog();
const weight = { layer: 0, neuron: 1, input: 0 };
const cut = { layer: 1, neuron: 0, input: 2 };
const changes = [
  { epoch: 3, training: { lr: 0.02, mu: 0.5, l2: 1e-4 } },
  { epoch: 6, weight, value: 0.7 },
  { epoch: 6, cut },
  { epoch: 11, points: { erase: [0, 5], inputs: [[0.1, 0.2]], targets: [[1]] } },
];

async function after(experiment, epochs) {
  const run = await start(experiment);
  run.step(epochs);
  return seen(run);
}

const reopen = (run) => start(JSON.parse(JSON.stringify(run.experiment())));

describe.each(methods.map(({ name }) => name))("%s", (method) => {
  // Enough rows for checkpoints to be saved on the way.
  const experiment = {
    data: { name: "moons", count: 6000, noise: 0.3 },
    network: { hidden: [6] },
    training: { method, max_fail: 0, batch: 500, shuffle: true },
  };

  test("n single steps equal one run of n epochs", async () => {
    const run = await start(experiment);
    for (const epoch of range(20, 1)) expect(run.step().epoch).toBe(epoch);
    expect(seen(run)).toEqual(await after(experiment, 20));
  });

  test("after seek, training repeats itself, also across changes", async () => {
    const run = await start(experiment);
    const path = range(41).map((epoch) => {
      run.step(epoch === 0 ? 0 : 1);
      for (const { epoch: due, ...edit } of changes) if (due === epoch) run.change(edit);
      return seen(run);
    });
    for (const epoch of [35, 10, 0, 5, 32, 2]) {
      run.seek(epoch);
      expect(seen(run)).toEqual(path[epoch]);
      run.step(4);
      expect(seen(run)).toEqual(path[epoch + 4]);
    }
    expect(run.experiment().changes).toEqual(changes);

    run.seek(13);
    const resumed = await reopen(run);
    resumed.resume(run.checkpoint());
    resumed.step(27);
    expect(seen(resumed)).toEqual(path[40]);
  });
});

test("a change after rewinding drops the later ones, and a cut weight stays at zero", async () => {
  const run = await start({ data: { name: "moons" }, training: { method: "traingd" }, changes });
  run.seek(20);
  run.seek(8);
  run.change({ training: { lr: 0.1 } });
  run.seek(30);
  expect(run.experiment().changes.map(({ epoch }) => epoch)).toEqual([3, 6, 6, 8]);
  expect(run.state().cut).toEqual([cut]);
  expect(run.weights()[1].w[0][2]).toBe(0);
  expect(seen(run)).toEqual(await after(run.experiment(), 30));
});

test("a stop on the clock replays at the same epoch", async () => {
  const run = await trained({
    preset: "two-classes",
    training: { epochs: 1e9, min_grad: 0, time: 0.01 },
  });
  expect(run.status().stop).toBe("time");
  const replay = await reopen(run);
  replay.train();
  expect(seen(replay)).toEqual(seen(run));
});

test("a run that goes on after a validation stop replays too", async () => {
  const run = await trained({ data: { name: "sine", count: 40, noise: 0.3 } });
  const { stop, epoch } = run.status();
  expect(stop).toBe("validation");
  run.change({ training: { max_fail: 0, epochs: epoch + 5 } });
  expect(run.train()).toMatchObject({ stop: "epochs", epoch: epoch + 5 });
  expect(seen(run)).toEqual(await after(run.experiment(), Infinity));
});

test("a run keeps its own copy of the experiment", async () => {
  const experiment = {
    data: { inputs: [[0], [1]], targets: [[0], [2]] },
    network: { hidden: [2] },
  };
  const run = await start(experiment);
  const saved = structuredClone(run.experiment());
  experiment.data.inputs[0][0] = 9;
  experiment.network.hidden[0] = 9;
  expect(run.experiment()).toEqual(saved);
});
