// Rewrites bits.json from the built engine. Usage: node tests/golden/record.js [--unreleased]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { fail } from "../../scripts/shell.js";
import { buildPackage } from "../../scripts/web/package.js";
import { measure } from "./cases.js";

const { unreleased } = parseArgs({ options: { unreleased: { type: "boolean" } } }).values;
const file = new URL("bits.json", import.meta.url);
const before = JSON.parse(readFileSync(file, "utf8"));

await buildPackage();
const now = await measure(await import("backprop-lab"));
const changed = Object.keys(now.hashes).filter(
  (name) => name in before.hashes && before.hashes[name] !== now.hashes[name],
);
if (changed.length > 0 && now.engine <= before.engine && !unreleased) {
  fail(
    `${changed.length} cases give other bits, "${changed[0]}" among them. Raise engineVersion in ` +
      `core/version.hpp, or pass --unreleased if version ${now.engine} was never released.`,
  );
}
writeFileSync(file, `${JSON.stringify(now, null, 2)}\n`);
console.log(`Recorded ${Object.keys(now.hashes).length} cases; ${changed.length} changed.`);
