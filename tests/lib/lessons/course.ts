import { onTestFinished } from "vitest";
import { catalog, createRun } from "../../../web/lib";
import { patched } from "../../../web/lib/experiment/patch";

export const { lessons } = await catalog();

/** `id` is "lesson/task". */
export function taskOf(id) {
  const [lesson, task] = id.split("/");
  return lessons.find(({ name }) => name === lesson).tasks.find(({ name }) => name === task);
}

/** A task's run at epoch 0, after the student has changed these settings. */
export async function started(id, patch = {}) {
  const run = await createRun(patched(taskOf(id).experiment, patch));
  onTestFinished(() => run.dispose());
  return run;
}

export async function trained(id, patch = {}) {
  const run = await started(id, patch);
  run.train();
  return run;
}

export const neurons = (count) => ({ network: { hidden: [count] } });
export const method = (name) => ({ training: { method: name } });
export const pair = (names) => ({ network: { activations: names.split("/") } });
export const neuron = (w, b, rest = {}) => ({
  network: { weights: [{ w: [w], b: [b] }], ...rest },
});
export const newWeights = (seed) => ({ seed, network: { weights: undefined } });
