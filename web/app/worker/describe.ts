import { presets } from "../../lib/experiment/presets";
import type { Experiment } from "../../lib/experiment/types";
import type { Run } from "../../lib/run/types";
import type { Range, RunInfo } from "./protocol";

function extent(arrays: Float64Array[], column = 0, columns = 1): Range {
  let [from, to] = [Infinity, -Infinity];
  for (const values of arrays) {
    for (let i = column; i < values.length; i += columns) {
      // Comparing passes over a missing input, which is NaN.
      if (values[i] < from) from = values[i];
      if (values[i] > to) to = values[i];
    }
  }
  return [from, to];
}

function padded([from, to]: Range, share: number): Range {
  const margin = to * share - from * share || Math.abs(to) * share || 1;
  return [from - margin, to + margin];
}

export function describe(run: Run, experiment: Experiment): RunInfo {
  const { settings, problem, notices, table } = run;
  const inputCount = problem.sizes[0] - settings.features.length;
  const parts = (["train", "validation", "test"] as const).map((part) => run.points(part));
  const inputs = parts.map((part) => part.inputs);
  const targets = extent(parts.map((part) => part.targets));
  const preset = experiment.data ? undefined : presets.find((p) => p.name === experiment.preset);
  const view = preset?.view ?? {
    x: padded(extent(inputs, 0, inputCount), inputCount === 1 ? 0.02 : 0.06),
    y: inputCount === 1 ? padded(targets, 0.15) : padded(extent(inputs, 1, inputCount), 0.06),
  };
  const [train, validation, test] = parts.map((part) => part.rows.length);
  const rows = train + validation + test;
  const trainingRanges = problem.inputNames.map((_, j) => extent([inputs[0]], j, inputCount));
  const partRows = { train, validation, test };
  return {
    settings,
    problem,
    notices,
    table,
    rows,
    partRows,
    trainingRanges,
    inputCount,
    view,
    targets,
  };
}
