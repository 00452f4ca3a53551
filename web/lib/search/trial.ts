/** One trial of a search: every restart of one size. Test rows take no part in it. */
import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import { restarted } from "../experiment/restart";
import type { Experiment, LayerWeights } from "../experiment/types";
import type { Run, Summary } from "../run/types";
import type { SearchPlan } from "./plan";

export interface SizeResult {
  size: number;
  /** RMSE on held-out rows, over the restarts. For classes it is that of the probabilities. */
  validation: Summary;
  /** The median RMSE on the training rows. */
  train: number;
  /** The best restart, trained on the experiment's own split. */
  weights: LayerWeights[];
  /** The keys that make the experiment into that run, which replays to the same weights. */
  settings: Omit<Experiment, "data">;
}

export function trySize(
  engine: Engine,
  experiment: Experiment,
  plan: SearchPlan,
  size: number,
  onRestartDone?: () => void,
): SizeResult {
  const { activations, restarts } = plan;
  const hidden = activations.slice(1).map(() => size);
  const base = restarted(experiment);
  base.network = { ...base.network, hidden, activations, weights: undefined, free: undefined };

  const scores: number[] = [];
  const trainErrors: number[] = [];
  let best: (Pick<SizeResult, "weights" | "settings"> & { error: number }) | undefined;
  for (let seed = plan.seed; seed < plan.seed + restarts; seed++) {
    const foldErrors = plan.folds.flatMap((fold) =>
      trained(engine, holdingOut(fold, { ...base, seed }, plan), validationError),
    );
    trained(engine, { ...base, seed }, (run) => {
      const [own] = validationError(run);
      const score = engine.summarise(foldErrors)?.mean ?? own ?? Number.MAX_VALUE;
      scores.push(score);
      trainErrors.push(run.metrics().train!.rmse);
      const error = own ?? score;
      if (best && best.error <= error) return;
      const settings = run.experiment();
      delete settings.data;
      best = { error, settings, weights: run.weights() };
    });
    onRestartDone?.();
  }
  return {
    size,
    validation: engine.summarise(scores)!,
    train: engine.summarise(trainErrors)!.median,
    weights: best!.weights,
    settings: best!.settings,
  };
}

/** The size with the lowest median error, and the smaller of equals. */
export function bestSize(results: SizeResult[]): SizeResult {
  return [...results].sort(
    (a, b) => a.validation.median - b.validation.median || a.size - b.size,
  )[0];
}

function trained<Result>(
  engine: Engine,
  experiment: Experiment,
  read: (run: Run) => Result,
): Result {
  return withRun(engine, experiment, (run) => {
    run.train();
    return read(run);
  });
}

/** Empty without validation rows. */
function validationError(run: Run): number[] {
  const { validation } = run.metrics();
  return validation ? [validation.rmse] : [];
}

function holdingOut(fold: number[], experiment: Experiment, plan: SearchPlan): Experiment {
  const { data = {}, split, training } = experiment;
  const hasTestFile = "test" in data && data.test !== undefined;
  return {
    ...experiment,
    split: { ...split, validation: fold, test: hasTestFile ? 0 : plan.test },
    // An experiment that does not stop early is scored without stopping early.
    training: plan.validates ? training : { ...training, max_fail: 0 },
  };
}
