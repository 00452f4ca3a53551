// Usage: lint.js [clang-format] [prettier] [eslint] [tsc] [clang-tidy]. All of them by default.
import { announce, chosen, fail, filesIn, succeeds } from "./shell.js";
import { tidy } from "./tidy.js";
import { useClangTools } from "./toolchain.js";

const cppFiles = ["core", "wasm", "tests/core"].flatMap((folder) => filesIn(folder, /\.[ch]pp$/));

const checks = {
  "clang-format": () => {
    useClangTools();
    return succeeds("clang-format", ["--dry-run", "--Werror", ...cppFiles]);
  },
  prettier: () => succeeds("prettier", ["--check", "."]),
  eslint: () => succeeds("eslint", ["--max-warnings=0", "."]),
  tsc: () => succeeds("tsc", []),
  "clang-tidy": () => tidy(cppFiles.filter((file) => file.endsWith(".cpp"))),
};

const failed = [];
for (const name of chosen(Object.keys(checks))) {
  announce(`Checking with ${name}`);
  if (!(await checks[name]())) failed.push(name);
}
if (failed.length > 0) fail(`These checks failed: ${failed.join(", ")}.`);
