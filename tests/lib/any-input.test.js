// Whatever the experiment, each call works or names a field. None traps, hangs or gives NaN.
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalog, createRun, ExperimentError } from "../../web/lib";
import { seen } from "./support/runs";

const { methods, activations, losses, initializers, dataSets, presets } = await catalog();
const settings = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) };

const oneOf = (values) => fc.constantFrom(...values);
const some = (entries) => fc.record(entries, { requiredKeys: [] });
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const mostly = (usual, rare, weight = 4) => fc.oneof({ arbitrary: usual, weight }, rare);
const whole = (min, max) => fc.integer({ min, max });

const sizes = [0, 5e-324, 1e-300, 1e-150, 1e-20, 1, 1e20, 1e150, 1e300, Number.MAX_VALUE];
const ordinary = whole(-20, 20).map((tenths) => tenths / 10);
const extreme = oneOf([...sizes, ...sizes.slice(1).map((size) => -size)]);
const number = mostly(ordinary, extreme);

const column = (length) =>
  fc.oneof(
    { arbitrary: listOf(ordinary, length), weight: 4 },
    listOf(number, length),
    number.map((value) => Array(length).fill(value)),
    fc
      .tuple(listOf(ordinary, length), oneOf([1e-300, 1e300]))
      .map(([xs, k]) => xs.map((x) => k * x)),
    listOf(oneOf([-1, 1]), length),
  );
const rowsOf = (length) =>
  fc
    .array(column(length), { minLength: 1, maxLength: 2 })
    .map((columns) => columns[0].map((_, row) => columns.map((values) => values[row])));

const within = ({ min, max, kind }) =>
  kind === "flag"
    ? fc.boolean()
    : oneOf(
        [min, max, 0.5, 2, 7, ...sizes].filter(
          (x) => x >= min && x <= max && (kind === "whole" ? Number.isInteger(x) : x < Infinity),
        ),
      );
/** One or two parameters, at values that their declarations allow. */
const parametersIn = (declared) =>
  fc
    .array(
      oneOf(declared).chain((info) => within(info).map((value) => [info.name, value])),
      { maxLength: 2 },
    )
    .map(Object.fromEntries);
const parametersOf = (method) =>
  parametersIn([...method.parameters, ...method.common].filter(({ name }) => name !== "time"));

const data = mostly(
  whole(1, 9).chain((length) =>
    fc.record({
      inputs: rowsOf(length),
      targets: mostly(rowsOf(length), listOf(oneOf(["a", "b", ""]), length)),
    }),
  ),
  oneOf(dataSets).chain(({ name, parameters }) =>
    parametersIn(parameters).map((given) => ({
      name,
      ...given,
      ...(given.count > 99 && { count: 99 }),
    })),
  ),
);

const network = fc.array(whole(1, 4), { maxLength: 2 }).chain((hidden) =>
  some({
    activations: listOf(oneOf(activations.map(({ name }) => name)), hidden.length + 1),
    init: oneOf(initializers),
    range: listOf(number, 2),
  }).map((rest) => ({ hidden, ...rest })),
);

const weight = { layer: 0, neuron: 0, input: 0 };
const bias = { ...weight, input: "bias" };
const editsFor = (method) =>
  fc.oneof(
    fc.record({ training: parametersOf(method) }),
    fc.record({ weight: oneOf([weight, bias]), value: number }),
    fc.constant({ cut: weight }),
    fc.record({ points: fc.record({ erase: fc.array(whole(0, 3), { maxLength: 2 }) }) }),
    fc.record({
      points: fc.record({ inputs: rowsOf(1), targets: rowsOf(1), part: oneOf(["train", "test"]) }),
    }),
  );

const story = oneOf(methods).chain((method) =>
  fc.record({
    base: fc.record({ data, network, seed: fc.nat() }),
    options: some({
      scale: oneOf(["minmax", "premnmx", "standard", "none"]),
      split: some({ validation: oneOf([0, 0.3]), test: oneOf([0, 0.3, 0.69]) }),
      features: fc.subarray(["x^2", "sin x"]),
      changes: fc.array(
        editsFor(method).map((edit) => ({ epoch: 2, ...edit })),
        { maxLength: 1 },
      ),
    }),
    training: fc
      .tuple(parametersOf(method), some({ loss: oneOf(losses), precision: fc.constant("single") }))
      .map(([values, kinds]) => ({ method: method.name, ...values, ...kinds })),
    edits: fc.array(editsFor(method), { maxLength: 2 }),
    far: number,
  }),
);

/** The result, or undefined after an error that names a field. */
async function attempt(call) {
  try {
    return await call();
  } catch (error) {
    if (error instanceof ExperimentError && error.field && error.reason) return undefined;
    throw error;
  }
}

function expectFinite(value, path) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${path} is ${value}`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, entry] of Object.entries(value)) expectFinite(entry, `${path}.${key}`);
}

async function readEverything(run, far) {
  const axis = { from: -1, to: far, count: 3 };
  const row = run.problem.inputNames.map(() => far);
  const calls = [
    ...["status", "state", "history", "weights", "model", "metrics", "baseline"].map((name) => [
      name,
    ]),
    ["predict", [row]],
    ["classify", [row]],
    ["points", "test"],
    ["roc", "train", 0],
    ["errorHistogram", "train"],
    ["errorHistogram", "test"],
    ["map", row.map(() => axis)],
    ["neuronMaps", row.map(() => axis)],
    ["walkthrough", 0, Math.abs(far)],
    ["surface", { ...axis, weight }, { ...axis, weight: bias }],
  ];
  for (const [name, ...args] of calls) expectFinite(await attempt(() => run[name](...args)), name);
  expect(run.history().train).not.toBeNull();
}

test("extreme data, settings and changes", async () => {
  let accepted = 0;
  const property = fc.asyncProperty(story, async ({ base, options, training, edits, far }) => {
    const run = await attempt(() => createRun({ ...base, ...options, training }));
    if (!run) return;
    accepted++;
    await attempt(() => run.step(4));
    for (const edit of edits) {
      const before = seen(run);
      if (!(await attempt(() => run.change(edit)))) expect(seen(run)).toEqual(before);
      await attempt(() => run.step(4));
    }
    await readEverything(run, far);

    const end = seen(run);
    run.seek(0);
    run.seek(end.status.epoch);
    expect(seen(run)).toEqual(end);
    run.dispose();
  });
  await fc.assert(property, settings);
  expect(accepted).toBeGreaterThan(settings.numRuns / 3);
});

function pathsIn(value, path = []) {
  if (typeof value !== "object") return [path];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 2 : Infinity);
  return [path, ...entries.flatMap(([key, entry]) => pathsIn(entry, [...path, key]))];
}

test("anything at all in place of any one value", async () => {
  const full = {
    version: 1,
    data: { inputs: [[0], [1], [2]], targets: [[1], [0], [3]], inputNames: ["x"] },
    features: ["x^2"],
    split: { test: [1], validation: 0.3, from: "end", seed: 1 },
    network: { hidden: [], weights: [{ w: [[1, 2]], b: [0] }], free: [weight] },
    changes: [
      { epoch: 1, points: { erase: [0], inputs: [[1]], targets: [[1]] } },
      { epoch: 2, weight, value: 1 },
    ],
  };
  const spots = [full, ...presets.map(({ experiment }) => experiment)].flatMap((experiment) =>
    pathsIn(experiment).map((path) => ({ experiment, path: ["root", ...path] })),
  );
  const junk = fc.oneof(
    fc.anything({ maxDepth: 2 }),
    oneOf(["0,5", "１", NaN, 2 ** 32, null, [[]]]),
  );
  const property = fc.asyncProperty(oneOf(spots), junk, async ({ experiment, path }, value) => {
    const holder = { root: JSON.parse(JSON.stringify(experiment)) };
    path.slice(0, -1).reduce((parent, key) => parent[key], holder)[path.at(-1)] = value;
    const run = await attempt(() => createRun(holder.root));
    if (!run) return;
    expectFinite(await attempt(() => run.step(3)), "step");
    expectFinite(run.weights(), "weights");
    run.dispose();
  });
  await fc.assert(property, { ...settings, numRuns: 3 * settings.numRuns });
});
