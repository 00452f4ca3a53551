// Installs a folder's npm packages if they are missing or older than its lock file.
// Usage: install.js [folder]
import { readFileSync, statSync } from "node:fs";
import { announce, fail, run } from "./shell.js";

const oldestNode = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldestNode, "en", { numeric: true }) < 0) {
  fail(`Node ${process.versions.node} is too old. Install ${oldestNode} or later.`);
}

process.chdir(process.argv[2] ?? ".");
// npm writes this file when an install has finished.
const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
  announce("Installing npm packages");
  // Without scripts, since `prepare` would build what the calling command is about to build.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}
