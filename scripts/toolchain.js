// Finds the C++ tools: pinned ones from conda-forge where possible, else those on PATH.
import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, fail, run, which } from "./shell.js";

// Separate environments, so that a command installs only what it needs, and because Emscripten's
// package holds Binaryen at 117, which is too old for an -O3 link.
const packages = {
  build: ["cmake=4.4.4", "ninja=1.13.2", "eigen=5.0.1"],
  emscripten: ["emscripten=4.0.9", "clangxx=21.1.8"],
  binaryen: ["binaryen=121"],
  catch2: ["catch2=3.16.0"],
  // clang brings the built-in headers that clang-tidy needs.
  lint: ["clang-tools=21.1.8", "clang=21.1.8"],
};
const oldestEmscripten = "4.0.9";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "backprop-lab");
const conda =
  process.env.BACKPROP_LAB_TOOLCHAIN === "system"
    ? undefined
    : // micromamba's and conda's shell hooks name the program without putting it on PATH.
      [
        ...["micromamba", "mamba", "conda"].map(which),
        process.env.MAMBA_EXE,
        process.env.CONDA_EXE,
      ].find(Boolean);

/**
 * Installs an environment into the user's cache, unless it is already there.
 * @param {string} installer
 * @param {string[]} specs
 * @returns {string} its folder
 */
function environment(installer, specs) {
  const folder = join(cache, specs.join("_").replaceAll("=", "-"));
  // Written last, so that an interrupted install starts again.
  const complete = join(folder, ".complete");
  if (!existsSync(complete)) {
    announce(`Installing ${specs.join(", ")} from conda-forge into ${cache} (once)`);
    rmSync(folder, { recursive: true, force: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    run(installer, ["create", "--yes", "--prefix", folder, ...channel, ...specs]);
    writeFileSync(complete, "");
  }
  return folder;
}

/**
 * @param {string} variable
 * @param {string} folder
 */
function prepend(variable, folder) {
  process.env[variable] = [folder, process.env[variable]].filter(Boolean).join(delimiter);
}

/**
 * @param {string} program
 * @param {string} title
 */
function demand(program, title) {
  if (!which(program)) {
    fail(
      `${title} was not found. Install it, or install micromamba: the build then fetches its own tools.`,
    );
  }
}

/** Puts CMake on PATH, and Eigen where CMake looks. */
export function useCMake() {
  if (!conda) return demand("cmake", "CMake");
  const folder = environment(conda, packages.build);
  prepend("PATH", join(folder, "bin"));
  prepend("CMAKE_PREFIX_PATH", folder);
}

/** @returns {string} Emscripten's CMake toolchain file */
export function useEmscripten() {
  if (conda) {
    const folder = environment(conda, packages.emscripten);
    prepend("PATH", join(folder, "bin"));
    // Another Emscripten's settings must not reach this one.
    for (const name of Object.keys(process.env)) {
      if (/^EM(_|SDK)/.test(name)) delete process.env[name];
    }
    process.env.EM_BINARYEN_ROOT = environment(conda, packages.binaryen);
  }
  demand("emcc", `Emscripten ${oldestEmscripten} or later`);
  const version = execFileSync("emcc", ["-dumpversion"], { encoding: "utf8" }).trim();
  if (version.localeCompare(oldestEmscripten, "en", { numeric: true }) < 0) {
    fail(
      `Emscripten ${version} is too old. Install ${oldestEmscripten} or later, ` +
        "or install micromamba: the build then fetches its own tools.",
    );
  }
  const root = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return join(root, "cmake/Modules/Platform/Emscripten.cmake");
}

/**
 * Puts Catch2 where CMake looks.
 * @returns {string} the compiler for the native tests
 */
export function useNativeCompiler() {
  if (conda) prepend("CMAKE_PREFIX_PATH", environment(conda, packages.catch2));
  if (process.env.CXX) return process.env.CXX;
  if (conda) return join(environment(conda, packages.emscripten), "bin/clang++");
  demand("c++", "A C++20 compiler");
  return "c++";
}

/** Puts clang-format and clang-tidy on PATH. */
export function useClangTools() {
  if (conda) prepend("PATH", join(environment(conda, packages.lint), "bin"));
  demand("clang-format", "clang-format 21");
  demand("clang-tidy", "clang-tidy 21");
}
