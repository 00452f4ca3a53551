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

/** One column of rows, scaled to [−1, 1] as the preset does. */
function scaled(rows) {
  const values = rows.flat();
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (2 * (value - low)) / (high - low) - 1);
}

async function peerFor(experiment) {
  const { bestFit } = await import("../peers/levenberg-marquardt.js");
  const run = await createRun(experiment);
  const { inputs, targets } = run.data();
  const peer = bestFit({ x: scaled(inputs), y: scaled(targets) }, run.weights(), goal);
  run.dispose();
  return peer;
}

async function row(name, experiment, options) {
  const ours = trainingTask(experiment);
  const peer = options.ours ? null : await peerFor(experiment);
  const ms = await measure(peer ? { ours, peer: repeated(peer.fit) } : { ours }, options);
  if (ours.status.stop !== "goal") throw new Error(`${name}: stopped by ${ours.status.stop}.`);

  const cells = { Case: name, Ours: duration(ms.ours), Epochs: ours.status.epoch };
  if (options.ours) return cells;
  const ratio = ms.peer / ms.ours;
  return {
    ...cells,
    "ml-levenberg-marquardt": peer ? duration(ms.peer) : "did not converge",
    Iterations: peer?.iterations ?? "",
    Ratio: peer ? times(ratio) : "",
    Target: peer ? verdict(times(target), ratio >= target) : "",
  };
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
      "From the same starting weights. We keep our defaults. The peer has an analytic Jacobian " +
      "and the best of ten damping settings for each case, found beforehand.",
    rows,
  };
}
