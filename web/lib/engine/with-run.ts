import type { Engine } from "./engine";
import type { Experiment } from "../experiment/types";
import type { Run } from "../run/types";

/** Lends a new run to `use`, and frees it afterwards. */
export function withRun<T>(engine: Engine, experiment: Experiment, use: (run: Run) => T): T {
  const run = engine.createRun(experiment);
  try {
    return use(run);
  } finally {
    run.dispose();
  }
}
