import { onTestFinished } from "vitest";
import { createRun } from "../../../web/lib";

export const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

/** A run that is disposed of when the test ends. */
export async function start(experiment) {
  const run = await createRun(experiment);
  onTestFinished(() => run.dispose());
  return run;
}

export async function trained(experiment) {
  const run = await start(experiment);
  run.train();
  return run;
}

/** All that a user can see of the training so far, apart from the time it took. */
export function seen(run) {
  const { seconds, ...state } = run.state();
  return { status: run.status(), state, weights: run.weights(), history: run.history() };
}
