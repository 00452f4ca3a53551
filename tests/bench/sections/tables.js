import { readTable } from "../../../build/package/index.js";
import { duration, megabytes, verdict } from "../format.js";
import { createRun } from "../ours.js";
import { largeTable, tableFormats } from "../table-files.js";
import { median } from "../timing.js";

async function openAndTrain(bytes) {
  const times = [performance.now()];
  const table = await readTable(bytes);
  times.push(performance.now());
  const run = await createRun({ data: { table } });
  times.push(performance.now());
  run.step(1);
  times.push(performance.now());
  run.dispose();
  return times.slice(1).map((time, i) => time - times[i]);
}

export default async function tables(options) {
  const rows = [];
  for (const [format, save] of Object.entries(tableFormats)) {
    if (!format.includes(options.case)) continue;
    const bytes = save(largeTable());
    const samples = [];
    for (let round = 0; round < 3; round++) samples.push(await openAndTrain(bytes));
    const [open, create, epoch] = samples[0].map((_, i) => {
      const times = samples.map((sample) => sample[i]);
      return options.fastest ? Math.min(...times) : median(times);
    });
    rows.push({
      Format: format,
      Size: megabytes(bytes.length),
      readTable: duration(open),
      Target: verdict("3 s", open <= 3000),
      createRun: duration(create),
      "One epoch": duration(epoch),
    });
  }
  const note = "Three samples each. The network and method are the defaults: 19-10-1, trainlm.";
  return { title: "A table of 100,000 × 20", note, rows };
}
