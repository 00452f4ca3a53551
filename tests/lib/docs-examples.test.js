// Runs every `js` block in the docs that imports the package, as a user would: in Node, on the
// built files. A comment after `console.log(…);` is what that line must print.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { codeBlocks, pages } from "./support/docs";

const examples = pages
  .flatMap((page) => codeBlocks(page, "js").map((code, i) => [page, i + 1, code]))
  .filter(([, , code]) => code.includes('from "backprop-lab'));

test.each(examples)("%s, example %i", (_page, _number, code) => {
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: code });
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(promised, "an example shows what it prints").not.toEqual([]);
  expect(String(printed).trimEnd().split("\n")).toEqual(promised);
});
