import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const command = resolve("build/package/cli.js");

/** Runs the built command in a folder. */
export const callIn = (cwd, ...args) =>
  spawnSync(command, args, { cwd, encoding: "utf8", timeout: 60_000 });

/** Runs a line from the docs in a shell, where `backprop-lab` is the built command. */
export const shellIn = (cwd, line) =>
  spawnSync("bash", ["-c", `backprop-lab() { "$0" "$@"; }; ${line}`, command], {
    cwd,
    encoding: "utf8",
    timeout: 60_000,
  });
