import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createRun, type Experiment } from "../lib/index";

async function readExperiment(file: string): Promise<Experiment> {
  // TextDecoder drops the byte-order mark that Windows editors add.
  const text = new TextDecoder().decode(await readFile(file));
  try {
    return JSON.parse(text) as Experiment;
  } catch (cause) {
    throw new Error(`${file} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

export async function runCommand(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("run takes one experiment file");

  const run = await createRun(await readExperiment(positionals[0]));
  for (const notice of run.notices) console.error(`Note: ${notice.message}`);
  const status = run.train();
  console.log(JSON.stringify({ status, metrics: run.metrics(), weights: run.weights() }, null, 2));
}
