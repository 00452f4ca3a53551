import { duration, times, verdict } from "../format.js";
import { experimentFor, trainingTask } from "../ours.js";
import { createProblem } from "../problem.js";
import { measure } from "../timing.js";

const tenTimesTheRows = (rows, training) => ({
  name: `${training.method}${training.batch ? `, batch ${training.batch}` : ""}, 10-20-1: ${rows} rows, then ${10 * rows}`,
  sizes: [10, 20, 1],
  sides: [rows, 10 * rows].map((count) => ({ rows: count, ...training })),
  limit: 12,
});

const cases = [
  tenTimesTheRows(1000, { method: "traingdm", epochs: 20 }),
  tenTimesTheRows(10_000, { method: "traingdm", epochs: 5 }),
  tenTimesTheRows(10_000, { method: "traingdm", batch: 32, epochs: 5 }),
  tenTimesTheRows(1000, { method: "trainlm", epochs: 3 }),
  {
    name: "401-10-1, 40 rows: traingdm, then trainlm",
    sizes: [401, 10, 1],
    sides: [
      { rows: 40, method: "traingdm", epochs: 200 },
      { rows: 40, method: "trainlm", epochs: 5 },
    ],
    limit: 100,
  },
];

export default async function scaling(options) {
  const table = [];
  for (const { name, sizes, sides, limit } of cases) {
    if (!name.includes(options.case)) continue;
    const tasks = sides.map(({ rows, ...training }) =>
      trainingTask(experimentFor(createProblem({ sizes, rows }), training)),
    );
    const ms = await measure(tasks, options);
    const [first, second] = tasks.map((task, i) => ms[i] / task.status.epoch);
    table.push({
      Case: name,
      First: duration(first),
      Second: duration(second),
      Ratio: times(second / first),
      Limit: verdict(times(limit), second / first <= limit),
    });
  }
  return { title: "How an epoch's time grows", note: "The mean of the first epochs.", rows: table };
}
