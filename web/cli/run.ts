import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createRun, type Run } from "../lib/index";
import { experimentFormat, readSaved } from "../lib/saved";
import { describeTable, openData, tableOptions } from "./table";

function tableResults(run: Run): object {
  if (!run.table) return {};
  const { inputs, sourceRows } = run.table.toPredict;
  const answers = run.problem.task === "labels" ? run.classify(inputs) : run.predict(inputs);
  return {
    table: describeTable(run.table),
    baseline: run.baseline(),
    predictions: sourceRows.map((row, index) => ({ sample: row + 1, value: answers[index] })),
  };
}

export async function runCommand(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: tableOptions,
  });
  const [file] = positionals;
  const [option] = Object.keys(values);
  if (positionals.length > 1 || (!file && !option)) {
    throw new Error("run takes one experiment file, --data FILE, or both");
  }
  if (option && values.data === undefined) throw new Error(`--${option} needs --data FILE`);

  let experiment = file ? readSaved(experimentFormat, await readFile(file)) : {};
  if (values.data !== undefined) {
    experiment = { ...experiment, data: await openData(values.data, values) };
  }
  const run = await createRun(experiment);
  for (const { message } of [...run.notices, ...(run.table?.notes ?? [])]) {
    console.error(`Note: ${message}`);
  }
  const status = run.train();
  const result = { status, metrics: run.metrics(), ...tableResults(run), weights: run.weights() };
  console.log(JSON.stringify(result, null, 2));
}
