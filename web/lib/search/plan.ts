/** Sets up a search for the hidden size, as trials that do not depend on each other. */
import * as v from "valibot";
import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import { check, exactly, wholeIn } from "../experiment/check";
import { ExperimentError } from "../experiment/error";
import { restarted } from "../experiment/restart";
import type { Experiment, Settings } from "../experiment/types";
import type { Run } from "../run/types";

export interface SearchOptions {
  /** Neurons in each hidden layer; 1 to 20 by default. */
  sizes?: number[];
  /** How many starting weights each size tries; 5 by default. */
  restarts?: number;
}

export interface SearchPlan extends Required<SearchOptions> {
  scoredOn: "validation" | "cross-validation";
  /** Rows to hold out in turn. With none, the experiment's own validation rows give the score. */
  folds: number[][];
  /** Whether the experiment has validation rows of its own. */
  validates: boolean;
  test: number[];
  /** The first restart's seed. The others count up from it. */
  seed: number;
  /** One a layer, with at least one hidden layer. */
  activations: string[];
}

export const searchDefaults = { smallest: 1, largest: 20, restarts: 5 } as const;
export const searchLimits = { sizes: 100, restarts: 100 } as const;
/** Below this many rows, one validation set is too small to tell sizes apart. */
const smallTable = 300;
const foldCount = 5;

export function planSearch(
  engine: Engine,
  experiment: Experiment,
  options: SearchOptions = {},
): SearchPlan {
  const size = wholeIn(1, engine.catalog.limits.neurons);
  const schema = exactly({
    sizes: v.optional(
      v.pipe(
        v.array(size),
        v.nonEmpty("one or more sizes"),
        v.maxLength(searchLimits.sizes, `at most ${searchLimits.sizes} sizes`),
      ),
      Array.from({ length: searchDefaults.largest }, (_, i) => searchDefaults.smallest + i),
    ),
    restarts: v.optional(wholeIn(1, searchLimits.restarts), searchDefaults.restarts),
  });
  const { sizes, restarts } = check(schema, options, "options");
  // Drawn points are left out of the folds: they stay in the part that they were given.
  return withRun(engine, { ...restarted(experiment), changes: [] }, (run) => {
    const { seed, network } = run.settings;
    const folds = foldsOf(engine, run);
    return {
      sizes: [...new Set(sizes)].sort((a, b) => a - b),
      restarts,
      scoredOn: folds.length > 1 ? "cross-validation" : "validation",
      folds,
      validates: run.points("validation").rows.length > 0,
      test: Array.from(run.points("test").rows),
      seed,
      activations: withHiddenLayer(network),
    };
  });
}

function withHiddenLayer({ hidden, activations }: Settings["network"]): string[] {
  return hidden.length > 0 ? activations : ["tansig", ...activations];
}

function foldsOf(engine: Engine, run: Run): number[][] {
  const [train, validation] = [run.points("train"), run.points("validation")].map(
    ({ rows, actual }) => Array.from(rows, (row, i) => ({ row, group: actual?.[i] ?? 0 })),
  );
  const rows = train.concat(validation);
  if (rows.length < foldCount) {
    const reason = `has ${rows.length} rows outside the test set, and a search needs ${foldCount}`;
    throw new ExperimentError("data", reason);
  }
  const { from, seed } = run.settings.split;
  const inTimeOrder = from === "end";
  if (validation.length > 0 && (inTimeOrder || rows.length >= smallTable)) return [];
  // Shuffled folds would let a series learn from its own future.
  if (inTimeOrder) return [rows.slice(-Math.ceil(rows.length / foldCount)).map(({ row }) => row)];

  // Dealing the rows out class by class gives every fold its share of each.
  const deck = engine
    .permutation(rows.length, seed)
    .map((position) => rows[position])
    .sort((a, b) => a.group - b.group);
  return Array.from({ length: rows.length < smallTable ? foldCount : 1 }, (_, fold) =>
    deck.filter((_, i) => i % foldCount === fold).map(({ row }) => row),
  );
}
