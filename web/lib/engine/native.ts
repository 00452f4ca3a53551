/** What the bindings in wasm/ take and give. Tables are flat, a row after a row. */
import type { EngineCatalog } from "../catalog-types";
import type { Feature, Part, Scale, Split } from "../experiment/types";
import type * as run from "../run/types";

export interface FlatRows {
  values: Float64Array;
  columns: number;
}

export interface NativeData {
  inputs: FlatRows;
  targets: FlatRows;
  task: run.Problem["task"];
}

export type NativeEdit =
  | { kind: "parameters"; values: Record<string, number> }
  | { kind: "weight"; index: number; value: number; cut: boolean }
  | { kind: "points"; erase: number[]; inputs: FlatRows; targets: FlatRows; part: Part }
  | { kind: "time" };

export interface NativeSetup extends NativeData {
  features: Feature[];
  split: Required<Split>;
  scale: Scale;
  hidden: number[];
  activations: string[];
  init: string;
  range: [number, number];
  weights: number[] | null;
  frozen: number[];
  method: string;
  loss: string;
  precision: string;
  parameters: Record<string, number>;
  seed: number;
  changes: (NativeEdit & { epoch: number })[];
}

export interface NativeScaling {
  centre: Float64Array;
  spread: Float64Array;
  offset: number;
}

export interface NativeModel extends Pick<
  run.Model,
  "features" | "fill" | "inputScaling" | "outputScaling"
> {
  sizes: number[];
  activations: string[];
  weights: Float64Array;
}

export interface NativeTrace {
  input: Float64Array;
  target: Float64Array;
  error: Float64Array;
  loss: number;
  layers: Record<"n" | "a" | "slope" | "blame" | "delta", Float64Array>[];
  gradient: Float64Array;
  change: Float64Array;
  updated: Float64Array;
}

/** In the order of the core's `Stop`. */
export const stops: (run.Stop | null)[] = [
  null,
  "goal",
  "epochs",
  "time",
  "min_grad",
  "mu_max",
  "min_step",
  "validation",
  "diverged",
];

export interface NativeRun {
  advance(epochs: number, seconds: number): void;
  seek(epoch: number): void;
  change(edit: NativeEdit): void;
  epoch(): number;
  error(): number;
  stop(): number;
  weights(): Float64Array;
  state(): Omit<run.TrainingState, "cut"> & { cut: Int32Array };
  history(): run.History;
  samples(part: Part): Pick<run.Points, "rows" | "inputs" | "targets">;
  predict(rows: FlatRows): Float64Array;
  coding(): { fill: Float64Array; inputs: NativeScaling; targets: NativeScaling };
  checkpoint(): Float64Array;
  resume(checkpoint: Float64Array): void;
  delete(): void;
}

type NativeWeightAxis = run.Axis & { weight: number };
export type Range = [low: number, high: number];

export interface Native {
  Run: new (setup: NativeSetup) => NativeRun;
  catalog(): Omit<EngineCatalog, "presets">;
  generate(name: string, parameters: Record<string, number>, seed: number): NativeData;
  instructionSets(): string;
  predictSaved(model: NativeModel, rows: FlatRows): Float64Array;

  metrics(of: NativeRun): run.Metrics;
  baseline(of: NativeRun): run.Metrics;
  classes(rows: FlatRows, task: string): Int32Array;
  roc(of: NativeRun, part: Part, positive: number): run.RocCurve;
  errorHistogram(of: NativeRun, part: Part, output: number, bins: number): run.Histogram | null;
  map(of: NativeRun, grid: run.Grid): Float64Array[];
  neuronMaps(of: NativeRun, grid: run.Grid): run.NeuronMaps;
  surface(of: NativeRun, x: NativeWeightAxis, y: NativeWeightAxis): Float64Array;
  trace(of: NativeRun, row: number, rate: number): NativeTrace;
  activationCurve(name: string, axis: run.Axis): [values: Float64Array, slopes: Float64Array];
  summarise(values: number[]): run.Summary;
  permutation(count: number, seed: number): Int32Array;
  split(
    targets: FlatRows,
    task: string,
    plan: Required<Split>,
  ): Record<"train" | "validation", Int32Array>;
  ranges(rows: FlatRows): Range[];
  rescale(rows: FlatRows, from: Range[], to: Range, undo: boolean): Float64Array;
}
