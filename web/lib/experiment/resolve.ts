/** From an experiment as written to one with its preset and every default filled in. */
import type { EngineCatalog } from "../catalog-types";
import type { Core } from "../engine/core";
import type { NativeSetup } from "../engine/native";
import type { Problem } from "../run/types";
import type { TableUse } from "../table/types";
import { defined } from "./check";
import { loadData, type SplitChooser } from "./data";
import { nativeEdit, type EditContext } from "./edits";
import { ExperimentError, named, unexpected } from "./error";
import { resolveNetwork } from "./network";
import { asNumbers } from "./parameters";
import { parseExperiment } from "./schema";
import { resolveTraining } from "./training";
import type { Change, Experiment, Notice, Settings, Split, WeightAddress } from "./types";
import { flattenWeights, weightCount, weightIndex } from "./weights";

export interface Resolved extends EditContext {
  /** A checked copy of what was given. */
  experiment: Experiment;
  settings: Settings;
  notices: Notice[];
  allowsMissing: boolean;
  table: TableUse | null;
}

export function resolve(
  input: unknown,
  catalog: EngineCatalog,
  core: Core,
): { resolved: Resolved; setup: NativeSetup } {
  const own = defined(parseExperiment(input, catalog.limits));
  const preset = presetFor(own, catalog);
  const { seed = 1, features = [], scale = "minmax", data: source } = { ...preset, ...own };
  if (!source) throw new ExperimentError("data", "is missing; give data, or name a preset");

  const chooseSplit: SplitChooser = (suits) => resolveSplit(own, preset, suits);
  const data = loadData(source, chooseSplit, catalog, core);
  const { settings: network, sizes } = resolveNetwork(
    own.network,
    preset.network,
    data,
    features.length,
    catalog,
  );
  const outputActivation = network.activations[network.hidden.length];
  const context = { data, weights: weightCount(sizes), outputActivation };
  const training = resolveTraining(own.training, preset.training, context, catalog);
  const split = data.split ?? chooseSplit();
  const { task, inputNames, outputNames } = data;
  const problem: Problem = { task, inputNames, outputNames, sizes };

  const resolved: Resolved = {
    experiment: own.data ? { ...own, data: data.source } : own,
    settings: {
      seed,
      data: data.source,
      features,
      split,
      scale,
      network,
      training: training.settings,
    },
    problem,
    method: training.method,
    methods: catalog.methods,
    notices: [...training.notices, ...engineNotice(own.engine, catalog.engine)],
    allowsMissing: data.allowsMissing ?? false,
    table: data.table ?? null,
  };
  const setup: NativeSetup = {
    inputs: data.inputs,
    targets: data.targets,
    task,
    features,
    split,
    scale,
    seed,
    ...network,
    weights: network.weights ? flattenWeights(network.weights, sizes) : null,
    frozen: network.free ? allBut(network.free, sizes) : [],
    method: training.settings.method,
    loss: training.settings.loss,
    precision: training.settings.precision,
    parameters: asNumbers(training.parameters),
    changes: nativeChanges(own.changes ?? [], resolved),
  };
  return { resolved, setup };
}

function presetFor(own: Experiment, catalog: EngineCatalog): Experiment {
  if (own.preset === undefined) return {};
  const { experiment, byMethod } = structuredClone(named(catalog.presets, own.preset, "preset"));
  const tuned = Object.entries(byMethod ?? {}).find(([name]) => name === own.training?.method);
  return { ...experiment, training: { ...experiment.training, ...tuned?.[1] } };
}

function resolveSplit(own: Experiment, preset: Experiment, suits?: Split): Required<Split> {
  const { validation, test, ...how } = defined(own.split);
  const fromPreset = listsOtherRows(own, preset) ? undefined : preset.split;
  const usual = { ...(fromPreset ?? { validation: 0.15, test: 0.15 }), ...suits };
  // Naming one part leaves the other empty; naming neither only says how to take the usual ones.
  const parts = own.split && (validation !== undefined || test !== undefined || isEmpty(how));
  const split = {
    from: usual.from ?? "random",
    seed: usual.seed ?? 1,
    ...how,
    validation: (parts ? validation : usual.validation) ?? 0,
    test: (parts ? test : usual.test) ?? 0,
  };
  const held = [split.validation, split.test].map((share) => (Array.isArray(share) ? 0 : share));
  if (held[0] + held[1] >= 1) {
    throw unexpected("split", "validation and test fractions below 1 in all", held.join(" + "));
  }
  return split;
}

function isEmpty(value: object): boolean {
  return Object.keys(value).length === 0;
}

/** A preset's lists of row indexes mean nothing for other data. */
function listsOtherRows(own: Experiment, preset: Experiment): boolean {
  const nameOf = ({ data }: Experiment): unknown => data && "name" in data && data.name;
  const lists = Object.values(preset.split ?? {}).some(Array.isArray);
  return lists && own.data !== undefined && nameOf(own) !== nameOf(preset);
}

function allBut(free: WeightAddress[], sizes: number[]): number[] {
  const kept = new Set(free.map((weight, i) => weightIndex(weight, sizes, `network.free[${i}]`)));
  return Array.from({ length: weightCount(sizes) }, (_, i) => i).filter((i) => !kept.has(i));
}

function nativeChanges(changes: Change[], context: EditContext): NativeSetup["changes"] {
  return changes.map((change, i) => {
    const earliest = i > 0 ? changes[i - 1].epoch : 0;
    if (change.epoch < earliest) {
      throw unexpected(`changes[${i}].epoch`, `${earliest} or later`, change.epoch);
    }
    return { ...nativeEdit(change, context, `changes[${i}]`), epoch: change.epoch };
  });
}

function engineNotice(recorded: number | undefined, current: number): Notice[] {
  if (recorded === undefined || recorded === current) return [];
  const message = `Saved with engine version ${recorded}; this is ${current}, so results may differ.`;
  return [{ code: "engine-version", subject: String(recorded), message }];
}
