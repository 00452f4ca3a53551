// What the build scripts share: running programs, showing progress, and stopping with a message.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} message */
export function announce(message) {
  console.error(`\n==> ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\nError: ${message}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @returns {string | undefined} its full path, if it is on PATH
 */
export function which(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/**
 * Runs a program with its output on the terminal.
 * @param {string} program
 * @param {string[]} args
 */
export function succeeds(program, args) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) fail(`Cannot run ${program}: ${error.message}`);
  return status === 0;
}

/**
 * The same, but a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  if (!succeeds(program, args)) process.exit(1);
}

/**
 * @param {string[]} names
 * @returns {string[]} those on the command line, or all of them if it has none
 */
export function chosen(names) {
  const args = process.argv.slice(2);
  const unknown = args.find((arg) => !names.includes(arg));
  if (unknown) fail(`Unknown argument "${unknown}". Choose from: ${names.join(", ")}.`);
  return args.length > 0 ? args : names;
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]} the matching paths, at any depth
 */
export function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true });
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
