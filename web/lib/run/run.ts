import type { Core } from "../engine/core";
import { stops } from "../engine/native";
import type { FlatRows, Native, NativeRun, NativeScaling, NativeSetup } from "../engine/native";
import { check, numberIn, wholeIn } from "../experiment/check";
import { nativeEdit } from "../experiment/edits";
import { ExperimentError, unexpected } from "../experiment/error";
import type { Resolved } from "../experiment/resolve";
import { flatten, nest } from "../experiment/rows";
import { formatVersion, parseEdit, part as partSchema } from "../experiment/schema";
import type * as experiment from "../experiment/types";
import { nestWeights, weightAt } from "../experiment/weights";
import { forecast, MOST_FORECAST_STEPS } from "../table/forecast";
import { checkEpochs, checkGrid, checkWeightAxis } from "./arguments";
import { classLabels } from "./labels";
import type * as run from "./types";
import { arrange } from "./walkthrough";

/** Frees the runs that nobody disposed of. */
const forgotten = new FinalizationRegistry<NativeRun>((handle) => handle.delete());

/** A run in the core. This side checks arguments, shapes results and keeps the list of changes. */
export class EngineRun implements run.Run {
  readonly settings: experiment.Settings;
  readonly problem: run.Problem;
  readonly notices: experiment.Notice[];
  readonly table: run.Run["table"];
  readonly #core: Core;
  readonly #resolved: Resolved;
  readonly #engineVersion: number;
  #handle: NativeRun | null;
  #changes: experiment.Change[];

  constructor(core: Core, resolved: Resolved, setup: NativeSetup, engineVersion: number) {
    this.#core = core;
    this.#resolved = resolved;
    this.#engineVersion = engineVersion;
    this.#changes = resolved.experiment.changes ?? [];
    this.#handle = core((native) => new native.Run(setup));
    forgotten.register(this, this.#handle, this);
    this.settings = resolved.settings;
    this.problem = resolved.problem;
    this.table = resolved.table;
    this.notices = [...resolved.notices, ...this.#constantColumns()];
  }

  step(epochs = 1, milliseconds = Infinity): run.Status {
    checkEpochs(epochs, "epochs");
    if (isNaN(milliseconds)) throw unexpected("milliseconds", "a number", milliseconds);
    const status = this.#then((handle) => handle.advance(epochs, milliseconds / 1000));
    if (status.stop === "time") {
      const recorded = this.#changes.some((each) => "stop" in each && each.epoch === status.epoch);
      if (!recorded) this.#record({ stop: "time" }, status.epoch);
    }
    return status;
  }

  train(): run.Status {
    return this.step(Infinity);
  }

  seek(epoch: number): run.Status {
    return this.#then((handle) => handle.seek(checkEpochs(epoch, "epoch")));
  }

  change(edit: experiment.Edit): run.Status {
    const checked = parseEdit(edit);
    const status = this.#then((handle) =>
      handle.change(nativeEdit(checked, this.#resolved, "change")),
    );
    this.#record(checked, status.epoch);
    return status;
  }

  status(): run.Status {
    return this.#then(() => {});
  }

  state(): run.TrainingState {
    const state = this.#call((handle) => handle.state());
    return { ...state, cut: Array.from(state.cut, (index) => weightAt(index, this.problem.sizes)) };
  }

  history(): run.History {
    return this.#call((handle) => handle.history());
  }

  predict(rows: number[][]): number[][] {
    return nest(this.#outputs(rows));
  }

  classify(rows: number[][]): string[] {
    this.#needClasses();
    return this.#labels(this.#outputs(rows));
  }

  forecast(steps: number): number[][] {
    const { data } = this.settings;
    if (this.table?.task !== "series" || !("table" in data)) {
      throw new ExperimentError("data", "is not a time series, so there is nothing to continue");
    }
    check(wholeIn(1, MOST_FORECAST_STEPS), steps, "steps");
    return forecast(this.table.encoding, data.test ?? data.table, steps, (rows) =>
      this.predict(rows),
    );
  }

  weights(): experiment.LayerWeights[] {
    return nestWeights(this.weightVector(), this.problem.sizes);
  }

  weightVector(): Float64Array {
    return this.#call((handle) => handle.weights());
  }

  model(): run.Model {
    const { fill, inputs, targets } = this.#call((handle) => handle.coding());
    const plain = ({ centre, spread, offset }: NativeScaling): run.Scaling => ({
      centre: Array.from(centre),
      spread: Array.from(spread),
      offset,
    });
    const { activations } = this.settings.network;
    const { task, inputNames, outputNames } = this.problem;
    const { values, columns } = this.#samples("train").inputs;
    const filled = values.map((value, i) => (Number.isNaN(value) ? fill[i % columns] : value));
    return {
      task,
      encoding: this.table?.encoding ?? {
        inputs: inputNames.map((column) => ({ column })),
        targets: task === "labels" ? ["class"] : outputNames,
        missing: "drop",
      },
      ranges: this.#core((native) => native.ranges({ values: filled, columns })),
      fill: Array.from(fill),
      features: [...this.settings.features],
      inputScaling: plain(inputs),
      layers: this.weights().map((layer, i) => ({ ...layer, activation: activations[i] })),
      outputScaling: plain(targets),
      outputNames,
    };
  }

  data(part: experiment.Part = "train"): { inputs: number[][]; targets: experiment.Targets } {
    const { inputs, targets } = this.#samples(part);
    const isLabels = this.problem.task === "labels";
    return { inputs: nest(inputs), targets: isLabels ? this.#labels(targets) : nest(targets) };
  }

  points(part: experiment.Part): run.Points {
    const { rows, inputs, targets } = this.#samples(part);
    const outputs = { ...targets, values: this.#call((handle) => handle.predict(inputs)) };
    const hasClasses = this.problem.task !== "regression";
    return {
      rows,
      inputs: inputs.values,
      targets: targets.values,
      outputs: outputs.values,
      actual: hasClasses ? this.#classes(targets) : null,
      predicted: hasClasses ? this.#classes(outputs) : null,
    };
  }

  metrics(): run.Metrics {
    return this.#call((handle, native) => native.metrics(handle));
  }

  baseline(): run.Metrics {
    return this.#call((handle, native) => native.baseline(handle));
  }

  roc(part: experiment.Part, positive: number): run.RocCurve {
    const { task, outputNames } = this.problem;
    this.#needClasses();
    check(partSchema, part, "part");
    check(wholeIn(0, task === "signs" ? 1 : outputNames.length - 1), positive, "positive");
    return this.#call((handle, native) => native.roc(handle, part, positive));
  }

  errorHistogram(part: experiment.Part, output = 0, bins = 20): run.Histogram | null {
    check(partSchema, part, "part");
    check(wholeIn(0, this.problem.outputNames.length - 1), output, "output");
    check(wholeIn(1, 1000), bins, "bins");
    return this.#call((handle, native) => native.errorHistogram(handle, part, output, bins));
  }

  map(grid: run.Grid): Float64Array[] {
    checkGrid(grid, this.problem, this.problem.outputNames.length);
    return this.#call((handle, native) => native.map(handle, grid));
  }

  neuronMaps(grid: run.Grid): run.NeuronMaps {
    const neurons = this.problem.sizes.reduce((sum, size) => sum + size);
    checkGrid(grid, this.problem, neurons);
    return this.#call((handle, native) => native.neuronMaps(handle, grid));
  }

  trace(row: number): run.LayerTrace[] {
    const { layers } = this.walkthrough(row, 0);
    return layers.map(({ n, a, delta, gradient }) => ({ n, a, delta, gradient }));
  }

  walkthrough(row: number, rate: number): run.Walkthrough {
    check(wholeIn(0, 2 ** 31 - 1), row, "row");
    check(numberIn(0), rate, "rate");
    const trace = this.#call((handle, native) => native.trace(handle, row, rate));
    return arrange(trace, this.weights(), this.problem.sizes);
  }

  surface(x: run.WeightAxis, y: run.WeightAxis): Float64Array {
    const across = checkWeightAxis(x, this.problem, "x");
    const up = checkWeightAxis(y, this.problem, "y");
    if (across.weight === up.weight) throw new ExperimentError("y.weight", "is the same as x's");
    return this.#call((handle, native) => native.surface(handle, across, up));
  }

  experiment(): experiment.Experiment {
    const saved: experiment.Experiment = {
      version: formatVersion,
      ...this.#resolved.experiment,
      engine: this.#engineVersion,
      changes: [...this.#changes],
      epoch: this.status().epoch,
    };
    if (this.#changes.length === 0) delete saved.changes;
    return saved;
  }

  checkpoint(): Float64Array {
    return this.#call((handle) => handle.checkpoint());
  }

  resume(checkpoint: Float64Array): run.Status {
    return this.#then((handle) => handle.resume(checkpoint));
  }

  dispose(): void {
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = null;
  }

  #call<Result>(action: (handle: NativeRun, native: Native) => Result): Result {
    const handle = this.#handle;
    if (!handle) throw new Error("This run has been disposed of.");
    return this.#core((native) => action(handle, native));
  }

  /** The status after an action. */
  #then(action: (handle: NativeRun) => void): run.Status {
    return this.#call((handle) => {
      action(handle);
      return { epoch: handle.epoch(), error: handle.error(), stop: stops[handle.stop()] };
    });
  }

  #record(edit: experiment.Edit, epoch: number): void {
    this.#changes = [...this.#changes.filter((each) => each.epoch <= epoch), { epoch, ...edit }];
  }

  #samples(part: experiment.Part): { rows: Int32Array; inputs: FlatRows; targets: FlatRows } {
    check(partSchema, part, "part");
    const { rows, inputs, targets } = this.#call((handle) => handle.samples(part));
    return {
      rows,
      inputs: { values: inputs, columns: this.problem.inputNames.length },
      targets: { values: targets, columns: this.problem.outputNames.length },
    };
  }

  #outputs(rows: number[][]): FlatRows {
    const { inputNames, outputNames } = this.problem;
    const inputs = flatten(rows, "rows", inputNames.length, this.#resolved.allowsMissing);
    return { values: this.#call((handle) => handle.predict(inputs)), columns: outputNames.length };
  }

  #needClasses(): void {
    if (this.problem.task === "regression") {
      throw new ExperimentError("data.targets", "are numbers to fit, so there are no classes");
    }
  }

  #classes(rows: FlatRows): Int32Array {
    return this.#core((native) => native.classes(rows, this.problem.task));
  }

  #labels(rows: FlatRows): string[] {
    return classLabels(this.#core, rows, this.problem);
  }

  #constantColumns(): experiment.Notice[] {
    const { inputs, targets } = this.#call((handle) => handle.coding());
    const constant = (names: string[], { spread }: NativeScaling): string[] =>
      names.filter((_, column) => spread[column] === 0);
    const { inputNames, outputNames } = this.problem;
    return [...constant(inputNames, inputs), ...constant(outputNames, targets)].map((name) => ({
      code: "constant-column",
      subject: name,
      message: `Column "${name}" is constant in the training rows, so it carries no information.`,
    }));
  }
}
