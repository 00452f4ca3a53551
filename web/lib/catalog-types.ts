import type { Experiment, TrainingParameters } from "./experiment/types";

export interface ParameterInfo {
  name: string;
  /** `time` defaults to Infinity. `batch` defaults to 0, which means all rows. */
  default: number;
  min: number;
  max: number;
  /** A flag is a boolean in an experiment. */
  kind: "real" | "whole" | "flag";
}

export interface MethodInfo {
  name: string;
  title: string;
  /** The method's own parameters. */
  parameters: ParameterInfo[];
  /** Stop rules and penalties, with this method's defaults. */
  common: ParameterInfo[];
  /** True when the method takes only squared losses. */
  leastSquares: boolean;
  /** True when the method can run in single precision. */
  singlePrecision: boolean;
}

export interface ActivationInfo {
  name: string;
  title: string;
  /** What the output can reach; the ends may be infinite. */
  range: [number, number];
  /** False for thresholds, whose slope is zero everywhere. */
  hasGradient: boolean;
}

export interface DataSetInfo {
  name: string;
  /** A curve has one input; classes and surfaces have two. */
  kind: "curve" | "classes" | "surface";
  parameters: ParameterInfo[];
}

export interface PresetInfo {
  name: string;
  experiment: Experiment;
  /** Parameters for the methods that would not learn under the experiment's own. */
  byMethod?: Record<string, TrainingParameters>;
  /** The plot's axes, where the data's own range is not the right one. */
  view?: { x: [number, number]; y: [number, number] };
}

export interface Limits {
  hiddenLayers: number;
  neurons: number;
  weights: number;
  /** The largest linear system for trainlm, trainbr and trainbfg. */
  systemOrder: number;
  /** Rows × columns. */
  cells: number;
}

/** All that menus and validation need. */
export interface EngineCatalog {
  engine: number;
  methods: MethodInfo[];
  activations: ActivationInfo[];
  losses: string[];
  initializers: string[];
  dataSets: DataSetInfo[];
  presets: PresetInfo[];
  limits: Limits;
}
