import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";
import viteConfig from "../../../vite.config.js";
import { launchChromium, serve } from "../../browser/harness.js";
import { duration, verdict } from "../format.js";
import { median } from "../timing.js";

const students = 200;
const rules = { title: "", task: "", questions: ["Why?"], controls: {}, ownSeed: true };
const problems = {
  "circle, trainscg, 200 epochs": {
    goals: [{ measure: "test.accuracy", min: 0.95 }],
    experiment: {
      data: { name: "circle" },
      network: { hidden: [4] },
      training: { method: "trainscg", epochs: 200, max_fail: 0 },
    },
  },
  "sine-fit, to its end": {
    goals: [{ measure: "stop", is: "goal" }],
    experiment: { preset: "sine-fit" },
  },
  "toolbox-sine, to its end": {
    goals: [{ measure: "test.rmse", max: 0.001 }],
    experiment: { preset: "toolbox-sine" },
  },
};

async function writeBatch(folder, exercise) {
  const { module } = await runnerImport("./tests/lib/support/classroom.js", viteConfig);
  const teachers = join(folder, "exercise.json");
  writeFileSync(teachers, JSON.stringify({ kind: "exercise", version: 1, ...exercise }));
  mkdirSync(join(folder, "batch"), { recursive: true });
  const files = Array.from({ length: students }, (_, i) => {
    const file = join(folder, "batch", `${i}.json`);
    writeFileSync(file, module.textOf(module.handIn({}, undefined, exercise, `Student ${i}`)));
    return file;
  });
  return { teachers, files };
}

function byCommand({ teachers, files }) {
  const start = performance.now();
  const args = ["build/package/cli.js", "grade", ...files, "--exercise", teachers];
  const sheet = execFileSync(process.execPath, args, { encoding: "utf8" });
  if (sheet.split(",kept,agrees,").length - 1 !== students) throw new Error("A replay failed.");
  return performance.now() - start;
}

async function byPage(browser, site, { teachers, files }) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site.url}#classroom=mark`);
  await page.locator("bp-exercise-opener input[type=file]").setInputFiles(teachers);
  await page.getByText("Goals and locks come from").waitFor();
  const start = performance.now();
  await page.locator("input[multiple]").setInputFiles(files);
  await page.getByText(/ 0 not marked/).waitFor({ timeout: 300_000 });
  const ms = performance.now() - start;
  await page.close();
  return ms;
}

export default async function marking(options) {
  const folder = mkdtempSync(join(tmpdir(), "marking-"));
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  const pick = (times) => (options.fastest ? Math.min(...times) : median(times));
  const rows = [];
  try {
    for (const [name, problem] of Object.entries(problems)) {
      if (!name.includes(options.case)) continue;
      const batch = await writeBatch(folder, { ...rules, ...problem });
      const [command, page] = [[], []];
      for (let round = 0; round < 3; round++) {
        command.push(byCommand(batch));
        page.push(await byPage(browser, site, batch));
      }
      rows.push({
        Exercise: name,
        Command: duration(pick(command)),
        Page: duration(pick(page)),
        Target: verdict("10 s", Math.max(pick(command), pick(page)) <= 10_000),
      });
    }
  } finally {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
  const note =
    "Three samples each; every student has their own seed. The command's time includes its " +
    "start; the page's runs from choosing the files to the finished sheet in Chromium.";
  return { title: `Marking ${students} hand-ins`, note, rows };
}
