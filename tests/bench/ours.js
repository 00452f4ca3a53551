// Backprop Lab, through the built package's public interface.
import { createRun } from "../../build/package/index.js";

export { catalog, createRun } from "../../build/package/index.js";

const endless = { epochs: 1e9, goal: 0, min_grad: 0 };

/** The problem as an experiment that no goal or epoch limit ends. */
export function experimentFor({ sizes, inputs, targets, weights }, training) {
  const hidden = sizes.slice(1, -1);
  return {
    data: { inputs, targets },
    split: { validation: 0, test: 0 },
    scale: "none",
    network: { hidden, activations: [...hidden.map(() => "tansig"), "purelin"], weights },
    training: { loss: "mse", ...endless, ...training },
  };
}

export function traingdm({ rate, momentum, batch }) {
  return { method: "traingdm", lr: rate / (1 - momentum), mc: momentum, batch };
}

/** Runs all of `epochs`: a run that had stopped would look very fast. */
export function advance(run, epochs) {
  const { stop } = run.step(epochs);
  if (stop) throw new Error(`${run.settings.training.method} stopped early: ${stop}.`);
}

/** The same interface as each file in peers/. */
export async function createTrainer(problem, precision = "double") {
  const run = await createRun(experimentFor(problem, { ...traingdm(problem), precision }));
  return {
    train: (epochs) => advance(run, epochs),
    outputs: () => run.predict(problem.inputs),
    dispose: () => run.dispose(),
  };
}

/**
 * The task of training a new run to its end, for methods that cannot go on for ever. Only the
 * training is timed, and `task.status` holds how it ended.
 */
export function trainingTask(experiment) {
  return async function task(count) {
    let ms = 0;
    for (let i = 0; i < count; i++) {
      const run = await createRun(experiment);
      const before = run.status().error;
      const start = performance.now();
      task.status = run.train();
      ms += performance.now() - start;
      if (!(task.status.error < before)) {
        throw new Error(`${run.settings.training.method} did not lower the error.`);
      }
      run.dispose();
    }
    return ms;
  };
}
