import { duration } from "../format.js";
import { catalog, experimentFor, trainingTask } from "../ours.js";
import { createProblem, problemName } from "../problem.js";
import { measure } from "../timing.js";

const shapes = [
  { sizes: [1, 20, 1], rows: 100, epochs: 100 },
  { sizes: [8, 20, 1], rows: 1000, epochs: 20 },
];

export default async function methods(options) {
  const rows = [];
  for (const { name } of (await catalog()).methods) {
    if (!name.includes(options.case)) continue;
    const cells = { Method: name };
    for (const { epochs, ...shape } of shapes) {
      const task = trainingTask(experimentFor(createProblem(shape), { method: name, epochs }));
      const ms = await measure({ task }, options);
      cells[problemName(shape)] = duration(ms.task / task.status.epoch);
    }
    rows.push(cells);
  }
  return {
    title: "Time for an epoch of each method",
    note: `The mean of the first ${shapes.map(({ epochs }) => epochs).join(" and ")} epochs.`,
    rows,
  };
}
