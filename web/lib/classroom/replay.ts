import type { Engine } from "../engine/engine";
import { withRun } from "../engine/with-run";
import type { LayerWeights } from "../experiment/types";
import type { Control } from "./controls";
import { factsOf, type RunFacts } from "./goals";
import { enforce, type Attempt } from "./locks";

export interface ReplayOrder extends Attempt {
  /** The student's run ended by a stop rule. */
  finished: boolean;
}

export interface Replay {
  /** This engine's version. */
  engine: number;
  broken: Control[];
  facts: RunFacts;
  weights: LayerWeights[];
}

/** Runs an attempt again within the exercise's locks. It may never end: the caller sets a limit. */
export function replay(engine: Engine, order: ReplayOrder): Replay {
  const { experiment, broken } = enforce(engine, order);
  const version = engine.catalog.engine;
  // Another engine stops at another epoch, so a finished run is finished here too.
  const toTheEnd = order.finished && order.experiment.engine !== version;
  return withRun(engine, experiment, (run) => {
    // Unlike `step`, `seek` ignores the clock.
    run.seek(toTheEnd ? Infinity : (experiment.epoch ?? 0));
    return { engine: version, broken, facts: factsOf(run), weights: run.weights() };
  });
}
