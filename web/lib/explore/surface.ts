/** The error over two weights, and the paths that training takes across it. */
import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import { patched } from "../experiment/patch";
import type { Experiment, Training, WeightAddress } from "../experiment/types";
import { nestWeights, weightIndex } from "../experiment/weights";
import type { Run, Stop, WeightAxis } from "../run/types";

export type Pair<T> = [x: T, y: T];

/** Two weights of an experiment. The rest stay at its starting values. */
export interface Plane {
  experiment: Experiment;
  axes: Pair<WeightAddress>;
}

/** A square of the plane. */
export interface Frame {
  centre: Pair<number>;
  radius: number;
}

export interface Landscape {
  x: WeightAxis;
  y: WeightAxis;
  /** The training loss, with x running fastest. */
  values: Float64Array;
}

/** Equally long columns, from epoch 0. */
export interface Path {
  x: number[];
  y: number[];
  epoch: number[];
  error: number[];
  stop: Stop | null;
}

/** On large data a method gets this long, and its path ends where it has come to. */
const PATH_MILLISECONDS = 1500;

function indexesOf(run: Run, axes: Plane["axes"]): number[] {
  return axes.map((axis) => weightIndex(axis, run.problem.sizes, "axes"));
}

/** Records every epoch at first, where paths zigzag, and ever fewer later. */
function follow(run: Run, axes: Plane["axes"], until: number, milliseconds = Infinity): Path {
  const [across, up] = indexesOf(run, axes);
  const path: Path = { x: [], y: [], epoch: [], error: [], stop: null };
  const deadline = performance.now() + milliseconds;
  for (let status = run.status(); ;) {
    const { epoch, error, stop } = status;
    const weights = run.weightVector();
    path.x.push(weights[across]);
    path.y.push(weights[up]);
    path.epoch.push(epoch);
    path.error.push(error);
    if (stop || epoch >= until || performance.now() > deadline) return { ...path, stop };
    // An odd stride still lands on both sides of a zigzag.
    status = run.step(Math.min(1 + 2 * Math.floor(epoch / 500), until - epoch));
  }
}

/** The path of the experiment itself, replayed up to its `epoch`. */
export function retrace(engine: Engine, { experiment, axes }: Plane): Path {
  const { epoch = 0 } = experiment;
  return withRun(engine, { ...experiment, epoch: 0 }, (run) => follow(run, axes, epoch));
}

/** The experiment with the two weights starting at a place of the plane. */
function startingAt(engine: Engine, { experiment, axes }: Plane, start: Pair<number>): Experiment {
  return withRun(engine, experiment, (run) => {
    const vector = run.weightVector();
    indexesOf(run, axes).forEach((index, axis) => (vector[index] = start[axis]));
    return patched(experiment, { network: { weights: nestWeights(vector, run.problem.sizes) } });
  });
}

function walk(engine: Engine, { experiment, axes }: Plane, training: Training): Path {
  // Going back to the best validation weights would be no step of the method's.
  const patch = { network: { free: axes }, training: { ...training, max_fail: 0 } };
  return withRun(engine, patched(experiment, patch), (run) =>
    follow(run, axes, Infinity, PATH_MILLISECONDS),
  );
}

/** One path for each way of training, all from `start`. Only the two weights learn. */
export function descend(
  engine: Engine,
  { start, trainings, ...plane }: Plane & { start: Pair<number>; trainings: Training[] },
): Path[] {
  const experiment = startingAt(engine, plane, start);
  return trainings.map((training) => walk(engine, { ...plane, experiment }, training));
}

/** A frame that holds the start, the origin, and the minimum that lies downhill. */
export function frameMinimum(engine: Engine, plane: Plane): Frame {
  const { x, y } = walk(engine, plane, { method: "trainscg", epochs: 40, goal: 0 });
  const [across, up] = [x, y].map((values) => {
    // Classes that a line separates have their minimum infinitely far away.
    const end = Math.max(values[0] - 8, Math.min(values[0] + 8, values[values.length - 1]));
    return [Math.min(0, values[0], end), Math.max(0, values[0], end)];
  });
  const side = Math.max(across[1] - across[0], up[1] - up[0]);
  return { centre: [(across[0] + across[1]) / 2, (up[0] + up[1]) / 2], radius: 0.8 * side + 2 };
}

/** `count` values along each side of the frame. */
export function survey(
  engine: Engine,
  { experiment, axes, frame, count }: Plane & { frame: Frame; count: number },
): Landscape {
  const [x, y] = axes.map((weight, axis): WeightAxis => {
    const middle = frame.centre[axis];
    return { weight, from: middle - frame.radius, to: middle + frame.radius, count };
  });
  return { x, y, values: withRun(engine, experiment, (run) => run.surface(x, y)) };
}
