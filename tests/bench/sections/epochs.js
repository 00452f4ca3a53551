import { ceilingKernels } from "../ceiling.js";
import { duration, times, verdict } from "../format.js";
import * as ours from "../ours.js";
import { createProblem, meanSquaredError, operations, problemName } from "../problem.js";
import { measure, timed } from "../timing.js";

const peers = {
  "brain.js": () => import("../peers/brain.js"),
  ConvNetJS: () => import("../peers/convnet.js"),
  "TensorFlow.js": () => import("../peers/tensorflow.js"),
  "jax-js": () => import("../peers/jax.js"),
};

// Each case is followed by a nearby odd shape, which tuning for round sizes would miss.
const cases = [
  { sizes: [1, 2, 1], rows: 101, batch: 1, target: 3 },
  { sizes: [1, 3, 1], rows: 97, batch: 1, target: 3 },
  { sizes: [2, 2, 1], rows: 200, target: 10 },
  { sizes: [3, 3, 1], rows: 203, target: 10 },
  { sizes: [1, 20, 1], rows: 100, target: 8 },
  { sizes: [1, 19, 1], rows: 103, target: 8 },
  { sizes: [2, 8, 8, 1], rows: 250, batch: 10, target: 6 },
  { sizes: [3, 7, 9, 1], rows: 251, batch: 11, target: 6 },
  { sizes: [16, 32, 32, 1], rows: 5000, batch: 32, target: 8 },
  { sizes: [15, 33, 31, 1], rows: 4999, batch: 31, target: 8 },
  { sizes: [64, 128, 10], rows: 2000, target: 1.5, precision: "single" },
  { sizes: [63, 127, 11], rows: 1999, target: 1.5, precision: "single" },
];
const precisions = ["double", "single"];
const largeOperations = 1e7;

/** Times the trainers beside `otherTasks`, and throws unless each one lowered the error. */
async function race(problem, trainers, otherTasks, options) {
  const error = (trainer) => meanSquaredError(trainer.outputs(), problem.targets);
  const entries = Object.entries(trainers).map(([name, trainer]) => [
    name,
    trainer,
    error(trainer),
  ]);
  const tasks = Object.fromEntries(entries.map(([name, { train }]) => [name, timed(train)]));
  const ms = await measure({ ...tasks, ...otherTasks }, options);
  for (const [name, trainer, before] of entries) {
    const after = error(trainer);
    if (!(after < before)) throw new Error(`${name} took the error from ${before} to ${after}.`);
    trainer.dispose?.();
  }
  return ms;
}

async function row(shape, kernels, options) {
  const { target, precision = "double" } = shape;
  const problem = createProblem(shape);
  const peerNames = options.ours ? [] : Object.keys(peers);
  const trainers = {};
  for (const name of precisions) trainers[name] = await ours.createTrainer(problem, name);
  for (const name of peerNames) trainers[name] = (await peers[name]()).createTrainer(problem);

  const large = operations(problem) > largeOperations;
  const ceilings = large ? precisions.map((name) => [`${name} ceiling`, kernels[name].task]) : [];
  const ms = await race(problem, trainers, Object.fromEntries(ceilings), options);

  const share = (name) => {
    const ceiling = kernels[name].operations / ms[`${name} ceiling`];
    return large ? ` (${Math.round((100 * operations(problem)) / ms[name] / ceiling)}%)` : "";
  };
  const cells = { Case: problemName(shape) };
  for (const name of precisions) cells[`Ours, ${name}`] = duration(ms[name]) + share(name);
  if (options.ours) return cells;

  for (const name of peerNames) cells[name] = duration(ms[name]);
  const ratio = Math.min(...peerNames.map((name) => ms[name])) / ms[precision];
  const goal = `${times(target)} in ${precision}`;
  return { ...cells, Ratio: times(ratio), Target: verdict(goal, ratio >= target) };
}

export default async function epochs(options) {
  const kernels = await ceilingKernels();
  const rows = [];
  for (const shape of cases) {
    if (problemName(shape).includes(options.case)) rows.push(await row(shape, kernels, options));
  }
  return {
    title: "Time for an epoch of gradient descent with momentum",
    note:
      "Tanh hidden layers and a linear output, from the same rows and weights. Only our time " +
      "includes the error at the end of each epoch. brain.js has a tanh output and updates after " +
      "every row; of the peers only ConvNetJS keeps doubles. The ratio is to the fastest peer. " +
      "In brackets: the share of the SIMD ceiling, counting the gradient's matrix products only.",
    rows,
  };
}
