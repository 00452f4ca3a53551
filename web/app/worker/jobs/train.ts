import type { Experiment } from "../../../lib/experiment/types";
import type { History, Metrics, Status, TrainingState } from "../../../lib/run/types";
import type { Job } from "./job";

export interface Trained {
  status: Status;
  state: TrainingState;
  history: History;
  metrics: Metrics;
}

/** Trains one experiment to its end, and reports its status ten times a second. */
export const train: Job<Experiment, Trained, Status> = (engine, experiment, report) => {
  const run = engine.createRun(experiment);
  try {
    while (!run.step(1e9, 100).stop) report(run.status());
    return {
      status: run.status(),
      state: run.state(),
      history: run.history(),
      metrics: run.metrics(),
    };
  } finally {
    run.dispose();
  }
};
