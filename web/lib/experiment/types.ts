import type { TableData } from "../table/types";

/** The experiment: the one document behind links, saved files, embeds, lessons and the command. */
export interface Experiment {
  /** Format version. Optional on input, always written on saving. */
  version?: 1;
  /** The engine version that produced `epoch`. Equal versions give equal bits. */
  engine?: number;
  /** A base that the other keys override, inside `network` and `training` too. */
  preset?: string;
  /** Decides starting weights and shuffling. Generated data and the split have their own seeds. */
  seed?: number;
  data?: Data;
  /** Extra inputs computed from the first two, x and y. */
  features?: Feature[];
  split?: Split;
  scale?: Scale;
  network?: NetworkSettings;
  training?: Training;
  /** What was changed during the run, in order of epoch. */
  changes?: Change[];
  /** The epoch reached when the experiment was saved. */
  epoch?: number;
}

export type Data = RowData | GeneratedData | TableData;

/** Rows of numbers are fitted as they are; a flat list of strings is class labels. */
export type Targets = number[][] | string[];

export interface RowData {
  /** A row a sample. */
  inputs: number[][];
  targets: Targets;
  inputNames?: string[];
  targetNames?: string[];
}

/** One of `catalog().dataSets`, with any of the parameters that it lists. */
export interface GeneratedData {
  name: string;
  seed?: number;
  count?: number;
  noise?: number;
  wrong_labels?: number;
  frequency?: number;
  classes?: number;
}

export type Feature = "x^2" | "y^2" | "xy" | "sin x" | "sin y";
export type Scale = "minmax" | "premnmx" | "standard" | "none";
export type Loss = "mse" | "sse" | "half-sse" | "crossentropy";
export type Initializer = "nguyen-widrow" | "uniform" | "xavier" | "he" | "zero";
export type Part = "train" | "validation" | "test";

/** Each part is a fraction of the rows or a list of row indexes. A part left out is empty. */
export interface Split {
  validation?: number | number[];
  test?: number | number[];
  /** Where fractions come from: at random (by class for classes), or from the last rows. */
  from?: "random" | "end";
  seed?: number;
}

export interface LayerWeights {
  /** A row a neuron. */
  w: number[][];
  b: number[];
}

/** One weight. All three count from 0; layer 0 is the first one after the inputs. */
export interface WeightAddress {
  layer: number;
  neuron: number;
  input: number | "bias";
}

export interface NetworkSettings {
  hidden?: number[];
  /** One a layer, output included. */
  activations?: string[];
  init?: Initializer;
  /** The interval that the `uniform` start draws from. */
  range?: [number, number];
  /** Starting weights, in place of `init`. */
  weights?: LayerWeights[];
  /** When given, only these weights learn. */
  free?: WeightAddress[];
}

/** Numbers from `catalog()`: those common to all methods, and the method's own. */
export type TrainingParameters = Record<string, number | boolean>;

export interface Training {
  method?: string;
  loss?: Loss;
  precision?: "double" | "single";
  [parameter: string]: number | boolean | string | undefined;
}

/** New points go to the end of the rows. Erased rows keep their index. */
export interface PointEdit {
  erase?: number[];
  inputs?: number[][];
  targets?: Targets;
  /** The part that the new points join; `train` by default. */
  part?: Part;
}

export type Edit =
  | { training: TrainingParameters }
  /** Also reconnects a cut weight. */
  | { weight: WeightAddress; value: number }
  | { cut: WeightAddress }
  | { points: PointEdit }
  /** Stands in for the clock, so that a replay stops where the run did. */
  | { stop: "time" };

export type Change = Edit & { epoch: number };

/** An experiment with its preset and every default filled in, as it stands at epoch 0. */
export interface Settings {
  seed: number;
  data: Data;
  features: Feature[];
  split: Required<Split>;
  scale: Scale;
  network: NetworkSettings &
    Required<Pick<NetworkSettings, "hidden" | "activations" | "init" | "range">>;
  /** Holds only the parameters that the method uses. */
  training: Training & Required<Pick<Training, "method" | "loss" | "precision">>;
}

/** Something that was adjusted or ignored. `message` is English; the rest lets a page translate. */
export interface Notice {
  code: "ignored-parameter" | "loss-changed" | "constant-column" | "engine-version";
  /** The parameter, method, column or version concerned. */
  subject: string;
  message: string;
}
