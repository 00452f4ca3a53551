// The CMake trees under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { run, which } from "./shell.js";
import { useCMake, useEmscripten, useNativeCompiler } from "./toolchain.js";

/** @typedef {"wasm" | "native" | "sanitized" | "lint-wasm" | "lint-native"} Tree */

/** @type {Record<Tree, () => string[]>} */
const options = {
  wasm: () => ["-DCMAKE_BUILD_TYPE=Release", `-DCMAKE_TOOLCHAIN_FILE=${useEmscripten()}`],
  native: () => ["-DCMAKE_BUILD_TYPE=Release", `-DCMAKE_CXX_COMPILER=${useNativeCompiler()}`],
  // No build type, which leaves assertions on.
  sanitized: () => ["-DBPLAB_SANITIZE=ON", `-DCMAKE_CXX_COMPILER=${useNativeCompiler()}`],
  // Never built. clang-tidy reads their flags, and cannot read precompiled headers.
  "lint-wasm": () => [...options.wasm(), "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"],
  "lint-native": () => [...options.native(), "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"],
};

/**
 * @param {Tree} tree
 * @returns {string} its folder
 */
export function configure(tree) {
  useCMake();
  const folder = `build/${tree}`;
  const args = ["-S", ".", "-B", folder, ...options[tree]()];
  if (which("ninja")) args.push("-G", "Ninja");

  // CMake cannot change tools inside a tree, so a change of tools starts a new one.
  const record = `${folder}/tools.json`;
  const tools = JSON.stringify([process.cwd(), which("cmake"), args]);
  if (!existsSync(record) || readFileSync(record, "utf8") !== tools) {
    rmSync(folder, { recursive: true, force: true });
  }
  run("cmake", [...args, "--log-level=NOTICE"]);
  writeFileSync(record, tools);
  return folder;
}

/**
 * @param {Tree} tree
 * @returns {string} its folder
 */
export function build(tree) {
  const folder = configure(tree);
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())]);
  return folder;
}
