import { duration, times, verdict } from "../format.js";
import { createRun, trainingTask } from "../ours.js";
import { measure, repeated } from "../timing.js";

const goal = 1e-6;
const target = 20;
const cases = [
  ...[1, 2, 3].map((seed) => ({ neurons: 20, seed })),
  { neurons: 19, seed: 1 },
  { neurons: 23, seed: 1 },
];

const dampings = [1e-4, 1e-3, 1e-2, 1e-1, 1].flatMap((damping) =>
  [3, 10].map((factor) => ({ damping, factor })),
);

/** One column of rows, scaled to [−1, 1] as the preset does. */
function scaled(rows) {
  const values = rows.flat();
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (2 * (value - low)) / (high - low) - 1);
}

/** The experiment under whichever of the peer's damping settings needs the fewest epochs. */
async function tuned(experiment) {
  const tries = [];
  for (const { damping, factor } of dampings) {
    const training = { goal, mu: damping, mu_inc: factor, mu_dec: 1 / factor };
    const run = await createRun({ ...experiment, training });
    tries.push({ training, ...run.train() });
    run.dispose();
  }
  const reached = tries.filter(({ stop }) => stop === "goal");
  return { ...experiment, training: reached.sort((a, b) => a.epoch - b.epoch)[0].training };
}

async function peerFor(experiment, analytic) {
  const { bestFit } = await import("../peers/levenberg-marquardt.js");
  const run = await createRun(experiment);
  const { inputs, targets } = run.data();
  const data = { x: scaled(inputs), y: scaled(targets) };
  const peer = bestFit(data, run.weights(), { goal, dampings, analytic });
  run.dispose();
  if (!peer) throw new Error("The peer did not reach the goal.");
  return peer;
}

async function row(name, experiment, options) {
  const ours = { defaults: trainingTask(experiment), tuned: trainingTask(await tuned(experiment)) };
  const peers = options.ours
    ? {}
    : { differences: await peerFor(experiment, false), analytic: await peerFor(experiment, true) };
  const peerTasks = Object.entries(peers).map(([kind, { fit }]) => [kind, repeated(fit)]);
  const ms = await measure({ ...ours, ...Object.fromEntries(peerTasks) }, options);
  if (ours.defaults.status.stop !== "goal") throw new Error(`${name} did not reach the goal.`);

  const cell = (kind, steps) => `${duration(ms[kind])} (${steps})`;
  const cells = { Case: name };
  for (const kind in ours) cells[`Ours, ${kind}`] = cell(kind, ours[kind].status.epoch);
  for (const kind in peers) {
    const ratio = ms[kind] / ms.tuned;
    cells[`Peer, ${kind}`] = cell(kind, peers[kind].iterations);
    cells[`Ratio, ${kind}`] = `${times(ratio)} (${verdict(times(target), ratio >= target)})`;
  }
  return cells;
}

export default async function leastSquares(options) {
  const rows = [];
  for (const { neurons, seed } of cases) {
    const name = `1-${neurons}-1, seed ${seed}`;
    const network = { hidden: [neurons] };
    const experiment = { preset: "toolbox-sine", seed, network, training: { goal } };
    if (name.includes(options.case)) rows.push(await row(name, experiment, options));
  }
  return {
    title: "Levenberg-Marquardt on toolbox-sine, to an mse of 1e-6",
    note:
      "Beside ml-levenberg-marquardt, from the same starting weights, with the epochs in brackets. " +
      "The peer takes its Jacobian from finite differences, as it comes, or from an analytic one " +
      "written for this network. It and our tuned run each get the best of the same ten damping " +
      "settings, found beforehand; the ratios compare those.",
    rows,
  };
}
