import type {
  Edit,
  Experiment,
  Feature,
  LayerWeights,
  Notice,
  Part,
  Settings,
  Targets,
  WeightAddress,
} from "../experiment/types";
import type { Encoding, TableUse } from "../table/types";

export type Stop =
  "goal" | "epochs" | "min_grad" | "mu_max" | "min_step" | "validation" | "time" | "diverged";

export interface Status {
  /** The epochs run. */
  epoch: number;
  /** The training loss of the weights now held, on scaled targets and without penalties. */
  error: number;
  /** Null until training ends. */
  stop: Stop | null;
}

export interface Problem {
  /** `signs` is one target column of +1 and −1, classified by the sign of the output. */
  task: "regression" | "signs" | "labels";
  inputNames: string[];
  /** One an output; for `labels` these are the classes. */
  outputNames: string[];
  /** Neurons a layer, from the inputs (features included) to the outputs. */
  sizes: number[];
}

export interface TrainingState {
  /** The norm of the gradient over all training rows. */
  gradient: number;
  /** The learning rate, mu or lambda now in force; null for methods with none. */
  rate: { name: string; value: number } | null;
  rejectedSteps: number;
  validationFailures: number;
  /** The epoch with the lowest validation error; null without validation rows. */
  bestEpoch: number | null;
  /** True when stopping went back to the weights of `bestEpoch`. */
  restored: boolean;
  /** Computing time so far. */
  seconds: number;
  cut: WeightAddress[];
}

/**
 * Equally long columns, thinned evenly to at most about 1,000 entries; the last is the current
 * epoch. A column is null where it does not apply, and never holds NaN or Infinity.
 */
export interface History {
  epoch: Float64Array;
  train: Float64Array;
  validation: Float64Array | null;
  test: Float64Array | null;
  /** Null with mini-batches, whose epochs do not compute the whole gradient. */
  gradient: Float64Array | null;
  rate: Float64Array | null;
  /** Misclassified training rows. */
  wrong: Float64Array | null;
}

/** In the data's own units. A figure that is undefined for these rows is null. */
export interface FitMetrics {
  mse: number;
  rmse: number;
  mae: number;
  /** In percent; null when a target is zero. */
  mape: number | null;
  r: number | null;
  /** 1 − SSE/SST. */
  r2: number | null;
}

export interface ClassMetrics {
  /** From 0 to 1. */
  accuracy: number;
  wrong: number;
  /** A row an actual class, a column a predicted one. For `signs` the order is −1, +1. */
  confusion: number[][];
  precision: (number | null)[];
  recall: (number | null)[];
}

/** With several outputs the top-level figures pool them, and `outputs` has each one's own. */
export type PartMetrics = FitMetrics &
  Partial<ClassMetrics> & { rows: number; outputs: FitMetrics[] };

/** A part with no rows is null. */
export type Metrics = Record<Part, PartMetrics | null>;

/** The rows of one part as flat arrays, a row after a row, in the data's own units. */
export interface Points {
  /** Each row's index in the data. */
  rows: Int32Array;
  inputs: Float64Array;
  /** For `labels`, one column a class. */
  targets: Float64Array;
  outputs: Float64Array;
  /** Class indexes, null for regression. For `signs`: 0 is −1, 1 is +1, and −1 is no answer. */
  actual: Int32Array | null;
  predicted: Int32Array | null;
}

export interface Axis {
  from: number;
  to: number;
  /** Evenly spaced values, both ends included. */
  count: number;
}

/** Values over a line (one input) or a plane (two), with x running fastest. */
export type Grid = [x: Axis] | [x: Axis, y: Axis];

export interface NeuronMaps {
  /** [layer][neuron] over the grid, in scaled units. Layer 0 is the inputs and features. */
  layers: Float64Array[][];
  /** What each neuron before the first output adds to its net input, and then its bias. */
  terms: Float64Array[];
}

export interface LayerTrace {
  /** Net inputs. */
  n: number[];
  /** Outputs. */
  a: number[];
  /** ∂loss/∂n, for the loss of this one row. */
  delta: number[];
  gradient: LayerWeights;
}

/** One plain gradient step on one row, in scaled units. */
export interface Walkthrough {
  input: number[];
  target: number[];
  /** Target minus output. */
  error: number[];
  loss: number;
  layers: (LayerTrace & {
    /** da/dn. */
    slope: number[];
    /** ∂loss/∂a. */
    blame: number[];
    weights: LayerWeights;
    /** −rate × gradient. */
    change: LayerWeights;
    updated: LayerWeights;
  })[];
}

export type WeightAxis = Axis & { weight: WeightAddress };

/** One class against the rest. It has no points unless both have rows. */
export interface RocCurve {
  falsePositiveRate: Float64Array;
  truePositiveRate: Float64Array;
  area: number | null;
}

export interface Histogram {
  /** One more than there are bins. */
  edges: Float64Array;
  counts: Float64Array;
}

export type Summary = Record<
  "min" | "lowerQuartile" | "median" | "upperQuartile" | "max" | "mean",
  number
>;

/** scaled = (value − centre) / spread + offset, or just `offset` where the spread is 0. */
export interface Scaling {
  centre: number[];
  spread: number[];
  offset: number;
}

/** All that a prediction needs, with its steps in order. */
export interface Model {
  task: Problem["task"];
  /** How columns become inputs. Plain rows have a number column an input. */
  encoding: Encoding;
  /** Of each input over the training rows. Predictions outside it are extrapolation. */
  ranges: [low: number, high: number][];
  /** What stands in for each missing input. */
  fill: number[];
  features: Feature[];
  inputScaling: Scaling;
  layers: (LayerWeights & { activation: string })[];
  /** Undone on the last layer's outputs. */
  outputScaling: Scaling;
  outputNames: string[];
}

export interface Run {
  readonly settings: Settings;
  readonly problem: Problem;
  readonly notices: Notice[];
  /** How the table became rows; null for data of another kind. */
  readonly table: TableUse | null;

  /** Runs up to `epochs` epochs (1 by default), or until `milliseconds` have passed. */
  step(epochs?: number, milliseconds?: number): Status;
  /** Runs to the end. */
  train(): Status;
  /** Goes back or forward to an epoch, with the method's own state and the recorded changes. */
  seek(epoch: number): Status;
  /** Applies an edit now and records it. Changes recorded for later epochs are dropped. */
  change(edit: Edit): Status;
  status(): Status;
  state(): TrainingState;
  history(): History;

  /** Rows in, rows out, in the data's own units. For class labels, a probability a class. */
  predict(rows: number[][]): number[][];
  /** Class labels; for targets of ±1, "1", "-1", or "0" where the output is exactly zero. */
  classify(rows: number[][]): string[];
  /** Continues a table's time series past its last value: a row a step. */
  forecast(steps: number): number[][];
  weights(): LayerWeights[];
  /** The same in one array: layer by layer, a row a neuron, with its bias last. */
  weightVector(): Float64Array;
  model(): Model;
  /** The rows of a part (`train` by default), in their own units. */
  data(part?: Part): { inputs: number[][]; targets: Targets };
  points(part: Part): Points;
  metrics(): Metrics;
  /** The same figures for a least-squares linear fit to the training rows. */
  baseline(): Metrics;
  /** `positive` is a class index. */
  roc(part: Part, positive: number): RocCurve;
  /** Of target minus output; null for a part with no rows. */
  errorHistogram(part: Part, output?: number, bins?: number): Histogram | null;

  /** One array an output, in the data's own units: the fitted curve or the decision map. */
  map(grid: Grid): Float64Array[];
  neuronMaps(grid: Grid): NeuronMaps;
  /** The forward and backward pass for one training row. */
  trace(row: number): LayerTrace[];
  walkthrough(row: number, rate: number): Walkthrough;
  /** The training loss as two weights vary and the rest stay, with x running fastest. */
  surface(x: WeightAxis, y: WeightAxis): Float64Array;

  /** The experiment to save: as given, plus the versions, the changes and the epoch reached. */
  experiment(): Experiment;
  /** The whole training state, for `resume` on a new run of `experiment()`. Not for storage. */
  checkpoint(): Float64Array;
  resume(checkpoint: Float64Array): Status;
  /** Frees the run's memory. Any later call throws. */
  dispose(): void;
}
