import { handInDocument, handInFormat, outcomeOf } from "../../../web/lib/classroom/documents";
import { factsOf } from "../../../web/lib/classroom/goals";
import { markSubmission } from "../../../web/lib/classroom/mark";
import { replay } from "../../../web/lib/classroom/replay";
import { startOf } from "../../../web/lib/classroom/start";
import { sharedEngine } from "../../../web/lib/engine/shared";
import { writeSaved } from "../../../web/lib/saved";

export const engine = await sharedEngine();

/** One neuron cannot meet the first goal, and four can. */
export const exercise = {
  title: "Fit the wave",
  task: "Fit it with **few** neurons.",
  questions: ["Why is one neuron too few?"],
  goals: [
    { measure: "test.rmse", max: 0.05 },
    { measure: "neurons", max: 6 },
    { measure: "epochs", max: 200 },
  ],
  controls: { "training.method": "locked", "training.mu": "hidden" },
  ownSeed: true,
  experiment: {
    data: {
      inputs: Array.from({ length: 40 }, (_, i) => [i / 6]),
      targets: Array.from({ length: 40 }, (_, i) => [Math.round(1000 * Math.sin(i / 6)) / 1000]),
    },
    split: { validation: 0.15, test: 0.2 },
    network: { hidden: [1] },
    training: { method: "trainlm", epochs: 60 },
  },
};

/** Really runs the student's start with `patch` over it, and hands in whatever `work` leaves. */
export function handIn(
  patch = {},
  work = (run) => run.train(),
  from = exercise,
  student = "Li Lei",
) {
  const start = startOf(from, student);
  const run = engine.createRun({
    ...start,
    ...patch,
    network: { ...start.network, ...patch.network },
    training: { ...start.training, ...patch.training },
  });
  work(run);
  const result = outcomeOf(factsOf(run), run.weights());
  const made = { student, answers: ["It bends once."], exercise: from, result };
  const whole = structuredClone({ ...made, experiment: run.experiment() });
  run.dispose();
  return whole;
}

export const textOf = (made) => writeSaved(handInFormat, handInDocument(made));

export function mark(file, teachers = exercise, name = "file.json") {
  const content = typeof file === "string" || file instanceof Uint8Array ? file : textOf(file);
  const bytes = Buffer.from(content);
  const submission = { name, size: bytes.length, read: async () => bytes };
  return markSubmission(submission, async (order) => replay(engine, order), teachers ?? undefined);
}
