import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createRun } from "../lib/index";
import { experimentFormat, readSaved } from "../lib/saved";

export async function runCommand(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("run takes one experiment file");

  const run = await createRun(readSaved(experimentFormat, await readFile(positionals[0])));
  for (const notice of run.notices) console.error(`Note: ${notice.message}`);
  const status = run.train();
  console.log(JSON.stringify({ status, metrics: run.metrics(), weights: run.weights() }, null, 2));
}
