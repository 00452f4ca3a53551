import { withRun } from "../engine/with-run";
import { named, unexpected } from "../experiment/error";
import { defaultsOf } from "../experiment/parameters";
import type { Experiment, LayerWeights, Loss, TrainingParameters } from "../experiment/types";
import type { Run, Stop } from "../run/types";
import { engine, samplesOf, transposed, type Matrix, type MatrixLike } from "./matrix";
import { mapminmax, type MapSettings } from "./scaling";

export interface TrainingRecord {
  stop: Stop | null;
  num_epochs: number;
  best_epoch: number | null;
  /** Thinned evenly beyond 1,024 epochs. */
  epoch: number[];
  perf: number[];
  vperf: number[];
  tperf: number[];
  trainInd: number[];
  valInd: number[];
  testInd: number[];
}

/** Indexes count from 0, so `net.LW{2,1}` is `net.LW[1][0]`. */
export interface Net {
  IW: Matrix[][];
  LW: Matrix[][];
  b: number[][];
  layers: { transferFcn: string }[];
  /** Setting it resets `trainParam`. */
  trainFcn: string;
  trainParam: TrainingParameters;
  performFcn: Loss;
  divideParam: { valRatio: number; testRatio: number };
  /** The scaling that the newer form of `newff` builds in. */
  processing: { inputs: MapSettings; targets: MapSettings } | null;
  seed: number;
  /** Set by `train`. */
  tr: TrainingRecord | null;
}

/** Settings that only govern the toolbox's own display and memory use. */
const displayOnly = ["show", "showWindow", "showCommandLine", "mem_reduc"];
const everyRowTrains = { validation: 0, test: 0 };
let nextSeed = 1;

/** Each `newff` takes the next seed, from 1 or from the one set here. */
export function rng(seed: number): void {
  nextSeed = seed;
}

function using<Result>(experiment: Experiment, action: (run: Run) => Result): Result {
  return withRun(engine, { scale: "none", split: everyRowTrains, ...experiment }, action);
}

function withWeights(net: Omit<Net, "IW" | "LW" | "b">, weights: LayerWeights[]): Net {
  let trainFcn = net.trainFcn;
  return {
    ...structuredClone(net),
    IW: weights.map(({ w }, to) => [to === 0 ? w : []]),
    LW: weights.map(({ w }, to) => weights.map((_, from) => (from === to - 1 ? w : []))),
    b: weights.map(({ b }) => b),
    get trainFcn(): string {
      return trainFcn;
    },
    set trainFcn(name: string) {
      this.trainParam = defaultsFor(name);
      trainFcn = name;
    },
  };
}

function defaultsFor(trainFcn: string): TrainingParameters {
  return defaultsOf(named(engine.catalog.methods, trainFcn, "trainFcn"));
}

function networkOf(net: Net): Experiment["network"] {
  if (!Array.isArray(net?.b)) throw unexpected("net", "a network from newff or train", net);
  return {
    hidden: net.b.slice(0, -1).map((biases) => biases.length),
    activations: net.layers.map((layer) => layer.transferFcn),
    weights: net.b.map((b, i) => ({ w: i === 0 ? net.IW[0][0] : net.LW[i][i - 1], b })),
  };
}

function create(ranges: Matrix, sizes: number[], activations: string[], trainFcn = "trainlm"): Net {
  const seed = nextSeed++;
  // Two samples, the lows and the highs, span just the ranges that Nguyen-Widrow needs.
  const inputs = transposed(ranges);
  const targets = inputs.map(() => Array<number>(sizes.at(-1) ?? 0).fill(0));
  const network = { hidden: sizes.slice(0, -1), activations };
  const training = { method: "traingd" };
  return withWeights(
    {
      layers: activations.map((transferFcn) => ({ transferFcn })),
      trainFcn,
      trainParam: defaultsFor(trainFcn),
      performFcn: "mse",
      divideParam: { valRatio: 0, testRatio: 0 },
      processing: null,
      seed,
      tr: null,
    },
    using({ seed, data: { inputs, targets }, network, training }, (run) => run.weights()),
  );
}

type Sizes = number | number[];

/** The older form: each input's range, and every layer's size. Layers are tansig by default. */
export function newff(PR: MatrixLike, S: Sizes, TF?: string[], BTF?: string): Net;
/** The newer form: samples, and the hidden sizes. It scales, and splits 60/20/20. */
export function newff(P: MatrixLike, T: MatrixLike, S: Sizes, TF?: string[], BTF?: string): Net;
export function newff(p: MatrixLike, ...rest: unknown[]): Net {
  const isNewer = rest[1] !== undefined && [rest[1]].flat().every(Number.isFinite);
  const [S, TF = [], BTF] = (isNewer ? rest.slice(1) : rest) as [Sizes, string[]?, string?];
  const layers = [S].flat().map((_, i) => TF[i] ?? "tansig");
  if (!isNewer) {
    const ranges = transposed(samplesOf(p, "PR"));
    if (ranges[0].length !== 2) throw unexpected("PR[0]", "a row of [min, max]", ranges[0]);
    return create(ranges, [S].flat(), layers, BTF);
  }

  const [, inputs] = mapminmax(p);
  const [, targets] = mapminmax(rest[0] as MatrixLike);
  const ranges = inputs.xmin.map((low, i) => (low === inputs.xmax[i] ? [0, 0] : [-1, 1]));
  const activations = [...layers, TF[layers.length] ?? "purelin"];
  const net = create(ranges, [S, targets.xmin.length].flat(), activations, BTF);
  net.processing = { inputs, targets };
  net.divideParam = { valRatio: 0.2, testRatio: 0.2 };
  return net;
}

function inputsFor(net: Net, p: MatrixLike): Matrix {
  const scaled = net.processing ? mapminmax("apply", p, net.processing.inputs) : p;
  return samplesOf(scaled, "P", net.IW[0][0][0].length);
}

/** A trained copy of the network, with its training record in `tr`. */
export function train(net: Net, p: MatrixLike, t: MatrixLike): Net {
  const network = networkOf(net);
  const scaled = net.processing ? mapminmax("apply", t, net.processing.targets) : t;
  const inputs = inputsFor(net, p);
  const targets = samplesOf(scaled, "T", net.b.at(-1)?.length);
  if (targets.length !== inputs.length) {
    throw unexpected("T", `${inputs.length} samples, as in P`, targets.length);
  }
  const parameters = Object.entries(net.trainParam).filter(([name]) => !displayOnly.includes(name));
  const experiment: Experiment = {
    seed: net.seed,
    data: { inputs, targets },
    split: {
      validation: net.divideParam.valRatio,
      test: net.divideParam.testRatio,
      seed: net.seed,
    },
    network,
    training: { ...Object.fromEntries(parameters), method: net.trainFcn, loss: net.performFcn },
  };
  return using(experiment, (run) => {
    const { stop, epoch } = run.train();
    const history = run.history();
    const tr: TrainingRecord = {
      stop,
      num_epochs: epoch,
      best_epoch: run.state().bestEpoch,
      epoch: Array.from(history.epoch),
      perf: Array.from(history.train),
      vperf: Array.from(history.validation ?? []),
      tperf: Array.from(history.test ?? []),
      trainInd: Array.from(run.points("train").rows),
      valInd: Array.from(run.points("validation").rows),
      testInd: Array.from(run.points("test").rows),
    };
    return withWeights({ ...net, tr }, run.weights());
  });
}

/** The network's outputs, a column a sample. */
export function sim(net: Net, p: MatrixLike): Matrix {
  const network = networkOf(net);
  const inputs = inputsFor(net, p);
  // A run needs data, though this one never trains.
  const data = { inputs: [inputs[0].map(() => 0)], targets: net.b.slice(-1) };
  const outputs = transposed(
    using({ data, network, training: { method: "traingd" } }, (run) => run.predict(inputs)),
  );
  return net.processing ? mapminmax("reverse", outputs, net.processing.targets) : outputs;
}
