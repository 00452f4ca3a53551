#!/usr/bin/env node
import { version } from "../../package.json";
import { gradeCommand } from "./grade";
import { runCommand } from "./run";
import { serveCommand } from "./serve";

const usage = `Usage:
  backprop-lab [--port N]    serve the page on this computer
  backprop-lab run FILE      train the experiment in FILE and print the result as JSON
  backprop-lab run [FILE] --data TABLE [--target NAME]
                             train on a CSV, text or Excel table. Further options:
      --input NAME  --task regression|classification|series  --missing drop|fill  --lags N
      --test TABLE  --sheet NAME  --encoding NAME  --separator C  --decimal C
      --header-rows N  --orientation rows|columns
  backprop-lab grade FILE... [--exercise FILE] [--seconds N] [--lang en|zh]
                             mark hand-ins, or folders of them, and print a CSV grade sheet
  backprop-lab --version     print the version`;

const commands = new Map([
  ["run", runCommand],
  ["grade", gradeCommand],
]);

async function main(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(usage);
  if (args.includes("--version")) return console.log(version);
  if (args.length === 0 || args[0].startsWith("-")) return serveCommand(args);
  const command = commands.get(args[0]);
  if (!command) throw new Error(`there is no command "${args[0]}"\n${usage}`);
  return command(args.slice(1));
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(`backprop-lab: ${error.message}`);
  process.exitCode = 1;
});
