import { duration, megabytes, verdict } from "../format.js";
import { peakBytes, residentBytes } from "../memory.js";
import { advance, createRun, experimentFor } from "../ours.js";
import { createProblem, problemName } from "../problem.js";

const shape = { sizes: [10, 20, 1], rows: 100_000 };
const epochs = 2;
const limit = 100e6;

export default async function trainlmMemory(options) {
  const rows = [];
  if (problemName(shape).includes(options.case)) {
    const experiment = experimentFor(createProblem(shape), { method: "trainlm" });
    const before = residentBytes();
    const run = await createRun(experiment);
    const start = performance.now();
    advance(run, epochs);
    const ms = (performance.now() - start) / epochs;
    const added = peakBytes() - before;
    rows.push({
      Case: problemName(shape),
      Epoch: duration(ms),
      Memory: megabytes(added),
      Limit: verdict(megabytes(limit), added < limit),
    });
  }
  return {
    title: "trainlm on many rows",
    note:
      "One cold run. Memory is the process's peak, less what it held with the caller's rows " +
      "made and the engine not yet loaded.",
    rows,
  };
}
