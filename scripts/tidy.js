// Runs clang-tidy in parallel, since each file that includes Eigen takes it many seconds.
import { execFile, execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { configure } from "./cmake.js";
import { useClangTools } from "./toolchain.js";

/**
 * @param {string[]} files
 * @returns {Promise<boolean>} true when all are clean
 */
export async function tidy(files) {
  const native = ["-p", configure("lint-native")];
  const wasm = ["-p", configure("lint-wasm")];
  // The target and system headers, which em++ adds to the recorded flags.
  const hidden = execFileSync("em++", ["--cflags", "-fwasm-exceptions", "-msimd128", "-msse4.2"]);
  for (const [word, quoted] of String(hidden).matchAll(/'([^']*)'|\S+/g)) {
    wasm.push(`--extra-arg-before=${quoted ?? word}`);
  }
  useClangTools();

  const waiting = [...files];
  let clean = true;
  async function work() {
    for (let file; (file = waiting.shift());) {
      console.log(`[${files.length - waiting.length}/${files.length}] ${file}`);
      const flags = file.startsWith("wasm") ? wasm : native;
      try {
        await promisify(execFile)("clang-tidy", ["--quiet", ...flags, file]);
      } catch (error) {
        console.error(error.stdout || error.message);
        clean = false;
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
