import { duration, megabytes } from "../format.js";
import { residentBytes } from "../memory.js";
import { advance, createRun, experimentFor, traingdm } from "../ours.js";
import { createProblem, problemName } from "../problem.js";
import { measure, repeated } from "../timing.js";

const shape = { sizes: [2, 2, 1], rows: 200 };
const marks = [10_000, 100_000, 500_000, 1_000_000];

export default async function longRun(options) {
  const problem = createProblem(shape);
  const run = await createRun(experimentFor(problem, traingdm(problem)));
  const rows = [];
  for (const mark of problemName(shape).includes(options.case) ? marks : []) {
    const epochs = mark - run.status().epoch;
    const start = performance.now();
    advance(run, epochs);
    const epochMs = (performance.now() - start) / epochs;
    const ms = await measure({ history: repeated(() => run.history()) }, options);
    rows.push({
      Epochs: mark,
      "Process memory": megabytes(residentBytes()),
      "Mean epoch since the last row": duration(epochMs),
      "history()": duration(ms.history),
    });
  }
  return { title: "A million epochs", note: `One run of traingdm on ${problemName(shape)}.`, rows };
}
