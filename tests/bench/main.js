// The benchmark's command. It measures the package in build/package and prints Markdown.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../../scripts/shell.js";
import { startChromium } from "./runtimes/chromium.js";
import { startNode } from "./runtimes/node.js";
import { sections } from "./sections/index.js";

const runtimes = { node: startNode, chromium: startChromium };
const usage = `Usage: npm run bench -- [section…] [options]

Sections: ${Object.keys(sections).join(", ")} (all by default)

  --runtime NAME  only ${Object.keys(runtimes).join(" or ")}
  --ours          leave out the peers
  --case TEXT     only the rows whose name contains TEXT
  --fastest       report the fastest sample in place of the median, for a busy machine`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: "string" },
    ours: { type: "boolean" },
    case: { type: "string", default: "" },
    fastest: { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (options.help) {
  console.log(usage);
  process.exit();
}

function pick(names, table) {
  const unknown = names.find((name) => !Object.hasOwn(table, name));
  if (unknown) fail(`Unknown name "${unknown}".\n\n${usage}`);
  return names.length > 0 ? names : Object.keys(table);
}

function markdown({ title, note, rows }) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map(Object.values)];
  const widths = columns.map((_, i) => Math.max(...lines.map((cells) => `${cells[i]}`.length)));
  const line = (cells) => `| ${cells.map((cell, i) => `${cell}`.padEnd(widths[i])).join(" | ")} |`;
  return `### ${title}\n\n${note}\n\n${lines.map(line).join("\n")}\n`;
}

const sectionNames = pick(positionals, sections);
const runtimeNames = pick(options.runtime ? [options.runtime] : [], runtimes);

const statistic = options.fastest ? "fastest" : "median";
console.log(`${cpus()[0].model}. Each time is the ${statistic} of warm, interleaved samples.\n`);
for (const runtimeName of runtimeNames) {
  const names = sectionNames.filter((name) => runtimeName === "node" || !sections[name].nodeOnly);
  if (names.length === 0) continue;
  const runtime = await runtimes[runtimeName]();
  try {
    console.log(`## ${runtime.title}\n`);
    for (const name of names) {
      const table = await runtime.run(name, options);
      if (table.rows.length > 0) console.log(markdown(table));
    }
  } finally {
    await runtime.close();
  }
}
