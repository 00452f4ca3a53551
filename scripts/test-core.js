// Builds and runs the Catch2 tests. Usage: test-core.js [native] [sanitized] [Catch2 arguments]
import { build } from "./cmake.js";
import { announce, run } from "./shell.js";

const trees = ["native", "sanitized"];
const args = process.argv.slice(2);
const chosen = args.filter((arg) => trees.includes(arg));
const catchArgs = args.filter((arg) => !trees.includes(arg));

for (const tree of chosen.length > 0 ? chosen : trees) {
  announce(`Testing the core (${tree})`);
  run(`${build(tree)}/tests/core/core-tests`, catchArgs);
}
