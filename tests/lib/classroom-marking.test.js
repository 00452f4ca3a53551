import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { handInDocument, handInFormat } from "../../web/lib/classroom/documents";
import { packLink } from "../../web/lib/link";
import { engine, exercise, handIn, mark, textOf } from "./support/classroom";

const solution = { network: { hidden: [4] } };
const solved = handIn(solution);
const opened = (...ids) => ({
  ...exercise,
  controls: { ...exercise.controls, ...Object.fromEntries(ids.map((id) => [id, "open"])) },
});
const clean = { broken: [], replay: "agrees" };

async function markOf(made, teachers) {
  const row = await mark(made, teachers);
  expect(row.error).toBeUndefined();
  return row.mark;
}

/** Every weight as a mid-run edit. */
const editsFor = (weights) =>
  weights.flatMap(({ w, b }, layer) =>
    w.flatMap((row, neuron) => [
      { weight: { layer, neuron, input: "bias" }, value: b[neuron] },
      ...row.map((value, input) => ({ weight: { layer, neuron, input }, value })),
    ]),
  );

describe("an honest student", () => {
  test("passes with a solution, and not with the untouched start", async () => {
    expect(await markOf(solved)).toMatchObject({ ...clean, passed: true, altered: false });
    const untouched = await markOf(handIn());
    expect(untouched).toMatchObject({ ...clean, passed: false });
    expect(untouched.goals.map(({ met }) => met)).toEqual([false, true, true]);
  });

  test("may pause, rewind and change open parameters in any order", async () => {
    const action = fc.oneof(
      fc.nat(15).map((n) => (run) => run.step(n)),
      fc.nat(30).map((n) => (run) => run.seek(n)),
      fc.constant((run) => run.train()),
      fc
        .constantFrom({ mu_inc: 3 }, { max_fail: 2 }, { max_fail: 50 }, { epochs: 90 })
        .map((training) => (run) => run.change({ training })),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 8 }), async (actions) => {
        const made = handIn(solution, (run) => actions.forEach((act) => act(run)));
        expect(await markOf(made)).toMatchObject(clean);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test("may rewind to before a change that is not allowed", async () => {
    const made = handIn(solution, (run) => {
      run.step(3);
      run.change({ training: { mu: 5 } });
      run.seek(2);
    });
    expect(await markOf(made)).toMatchObject(clean);
  });

  test("may be stopped by the clock", async () => {
    const made = handIn({ ...solution, training: { time: 1e-9 } });
    expect(made.result.stop).toBe("time");
    expect(await markOf(made)).toMatchObject(clean);
  });

  const table = (count) => ({
    columns: [
      { name: "kind", values: Array.from({ length: count }, (_, i) => "abc"[i % 3]) },
      { name: "x", values: Array.from({ length: count }, (_, i) => (i % 7 === 3 ? null : i)) },
      { name: "y", values: Array.from({ length: count }, (_, i) => (i * i) % 11) },
    ],
  });
  test.each([
    ...engine.catalog.presets.map(({ name }) => [name, { preset: name }]),
    ["a table with gaps", { data: { table: table(40) } }],
    ["a table of classes", { data: { table: table(40), target: "kind", missing: "fill" } }],
    ["a table with a test file", { data: { table: table(40), test: table(9) } }],
    ["a series", { data: { table: table(40), target: "y", inputs: [], lags: 3 } }],
  ])("may take any method for %s when all else is locked", async (_, experiment) => {
    const controls = {
      data: "locked",
      network: "hidden",
      training: "locked",
      "training.method": "open",
    };
    const rules = { ...exercise, controls, experiment };
    for (const { name: method } of engine.catalog.methods) {
      const made = handIn({ training: { method } }, (run) => run.step(2), rules);
      expect(await markOf(made, rules), method).toMatchObject(clean);
    }
  });

  test("may add a layer under locked activations, and write a default out", async () => {
    const rules = { ...exercise, controls: { "network.activation": "locked", training: "locked" } };
    const network = { hidden: [2, 2], activations: ["tansig", "tansig", "purelin"] };
    const made = handIn({ network, training: { time: Infinity, goal: 0 } }, undefined, rules);
    expect(await markOf(made, rules)).toMatchObject(clean);
  });

  test("may use what the teacher unlocked", async () => {
    const rules = { ...opened("network.seed", "network.weights", "data.points"), ownSeed: false };
    const work = (run) => {
      run.change({ cut: { layer: 0, neuron: 0, input: 0 } });
      run.change({
        points: { inputs: [[1]], targets: [[1]], erase: [run.points("train").rows[0]] },
      });
      run.train();
    };
    expect(await markOf(handIn({ seed: 77 }, work, rules), rules)).toMatchObject(clean);
  });

  test("keeps the teacher's own points and weights", async () => {
    const changes = [{ epoch: 0, points: { inputs: [[1]], targets: [[1]] } }];
    const network = { hidden: [4], weights: solved.result.weights };
    const rules = { ...exercise, experiment: { ...exercise.experiment, network, changes } };
    expect(await markOf(handIn({}, undefined, rules), rules)).toMatchObject(clean);
    const resized = { network: { hidden: [3], weights: undefined } };
    const dropped = await markOf(handIn(resized, undefined, rules), rules);
    expect(dropped.broken).toEqual(["network.neurons", "network.weights"]);
    const freer = { ...rules, controls: { "network.neurons": "open" } };
    expect(await markOf(handIn(resized, undefined, freer), freer)).toMatchObject(clean);
    const without = await markOf(handIn({ changes: [] }, undefined, rules), rules);
    expect(without.broken).toEqual(["data.points"]);
  });

  test("may save the file with Notepad, or send it as wrapped text", async () => {
    const notepad = `\ufeff${textOf(solved).replaceAll("\n", "\r\n")}\r\n`;
    const copied = await packLink(handInFormat, handInDocument(solved));
    for (const file of [notepad, `\ufeff ${copied.replace(/.{70}/g, "$&\r\n")}`]) {
      expect(await markOf(file)).toMatchObject({ ...clean, passed: true });
    }
  });
});

describe("a goal cannot be had by", () => {
  const edited = (made, edit) => {
    const copy = structuredClone(made);
    edit(copy);
    return copy;
  };
  const idle = () => undefined;

  test("editing the results", async () => {
    for (const edit of [
      ({ result }) => (result.figures["test.rmse"] = 0.001),
      ({ result }) => (result.weights = solved.result.weights),
      ({ result }) => (result.stop = "goal"),
    ]) {
      const marked = await markOf(edited(handIn(), edit));
      expect(marked).toMatchObject({ replay: "differs", passed: false });
      expect(marked.goals[0].met).toBe(false);
    }
  });

  test.each([
    ["starting weights", { network: { hidden: [4], weights: solved.result.weights } }, idle],
    ["edits", solution, (run) => editsFor(solved.result.weights).forEach((e) => run.change(e))],
  ])("pasting weights as %s", async (_, patch, work) => {
    const made = handIn(patch, work);
    expect(made.result.figures["test.rmse"]).toBeLessThan(0.05);
    const marked = await markOf(made);
    expect(marked).toMatchObject({ broken: ["network.weights"], passed: false });
    expect(marked.goals[0].met).toBe(false);
  });

  const { inputs } = exercise.experiment.data;
  test.each([
    ["data.set", { data: { inputs, targets: inputs.map(([x]) => [x / 100]) } }],
    ["data.split", { split: { validation: 0.15, test: [20] } }],
    ["data.split", { split: { validation: 0.15, test: 0.2, seed: 2 } }],
    ["data.points", { changes: [{ epoch: 0, points: { erase: [0, 1, 2] } }] }],
    ["data.points", { changes: [{ epoch: 1, points: { inputs: [[1]], targets: [[1]] } }] }],
    ["data.features", { features: ["x^2"] }],
    ["network.seed", { seed: 5 }],
    ["network.init", { network: { init: "uniform", range: [1, 2] } }],
    ["network.weights", { network: { free: [{ layer: 0, neuron: 0, input: 0 }] } }],
    ["network.weights", { changes: [{ epoch: 1, cut: { layer: 0, neuron: 0, input: 0 } }] }],
    ["training.method", { training: { method: "trainbr" } }],
    ["training.mu", { training: { mu: 7 } }],
    ["training.mu", { changes: [{ epoch: 1, training: { mu: 7 } }] }],
    ["training.time", { changes: [{ epoch: 2, stop: "time" }] }],
  ])("breaking the lock on %s, which is scored as if it held", async (control, patch) => {
    const made = handIn(patch, (run) => run.step(2));
    const marked = await markOf(made);
    expect(marked).toMatchObject({ broken: [control], passed: false });
    expect(marked.outcome).toEqual(handIn({}, (run) => run.step(2)).result);
  });

  test("bringing settings in through a preset", async () => {
    const rules = { ...exercise, controls: { "data.scale": "locked" } };
    const made = handIn({ preset: "toolbox-sine" }, undefined, rules);
    expect((await markOf(made, rules)).broken).toEqual(["data.scale"]);
  });

  test("changing the test rows where drawing is allowed", async () => {
    const rules = opened("data.points");
    for (const points of [
      (run) => ({ erase: [run.points("test").rows[0]] }),
      () => ({ inputs: [[0]], targets: [[0]], part: "test" }),
    ]) {
      const made = handIn({}, (run) => run.change({ points: points(run) }), rules);
      expect((await markOf(made, rules)).broken).toEqual(["data.split"]);
    }
  });

  test("changing the units of the error, or the error goal", async () => {
    const rules = { ...exercise, goals: [{ measure: "stop", is: "goal" }] };
    const made = handIn({ scale: "none", training: { goal: 9, loss: "sse" } }, undefined, rules);
    const marked = await markOf(made, rules);
    expect(marked.broken.sort()).toEqual(["data.scale", "training.goal", "training.loss"]);
    expect(marked.goals[0].met).toBe(false);
  });

  test("claiming another epoch", async () => {
    for (const epoch of [1, 1e15]) {
      const marked = await markOf(edited(solved, ({ experiment }) => (experiment.epoch = epoch)));
      expect(marked).toMatchObject({ replay: "differs", passed: false });
    }
  });

  test("claiming another engine version", async () => {
    const forge = (made) => {
      made.experiment.engine += 1;
      made.result.figures["test.rmse"] = 0;
    };
    expect(await markOf(edited(handIn(), forge))).toMatchObject({
      replay: "unverified",
      passed: false,
    });
    expect(await markOf(edited(solved, forge))).toMatchObject({
      replay: "unverified",
      passed: true,
    });
  });

  test("loosening the goals or locks in the hand-in", async () => {
    const loose = { ...opened("training.mu"), goals: [{ measure: "test.rmse", max: 9 }] };
    const marked = await markOf(handIn({ training: { mu: 7 } }, undefined, loose));
    expect(marked).toMatchObject({ altered: true, broken: ["training.mu"], passed: false });
    expect(marked.goals.map(({ goal }) => goal)).toEqual(exercise.goals);
  });

  test("putting one's name on a friend's file", async () => {
    const marked = await markOf({ ...solved, student: "Han Meimei" });
    expect(marked).toMatchObject({ broken: ["network.seed"], replay: "differs", passed: false });
  });
});
