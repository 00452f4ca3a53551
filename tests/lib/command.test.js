// The built command, as a user runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { callIn, command, shellIn } from "./support/command";
import { codeBlocks } from "./support/docs";
import { scratchFolder } from "./support/folder";
import { trained } from "./support/runs";

const cwd = scratchFolder();

const call = (...args) => callIn(cwd, ...args);

function runFile(text) {
  writeFileSync(join(cwd, "实验 1.json"), text);
  return call("run", "实验 1.json");
}

test("run prints what the library gives, for the example in the docs", async () => {
  const [text] = codeBlocks("docs/library.md", "json");
  const run = await trained(JSON.parse(text));
  const { status, stdout, stderr } = runFile(text);
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toEqual({
    status: { ...run.status(), stop: "goal" },
    metrics: run.metrics(),
    weights: run.weights(),
  });
});

test("run --data trains on a spreadsheet, and predicts its rows without a target", () => {
  const folder = resolve("tests/fixtures/tables");
  const [line] = codeBlocks("docs/tables.md", "sh");
  const { table, predictions } = JSON.parse(shellIn(folder, line).stdout);
  expect(table).toMatchObject({ samples: 9, inputs: ["温度", "压力", "浓度"], targets: ["产率"] });
  expect(predictions.map(({ sample }) => sample)).toEqual([10, 11, 12]);

  const { status, stderr } = call("run", "--data", join(folder, "gbk.csv"), "--target", "z");
  expect([status, stderr]).toEqual([1, expect.stringContaining("温度, 压力, 浓度, 产率")]);
});

test("--version prints the package's version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(call("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test("run reads a file saved by Notepad, and keeps notices out of the JSON", () => {
  const { stdout, stderr } = runFile('\uFEFF{"preset": "sine-fit",\r\n"training": {"mu": 1}}');
  expect(JSON.parse(stdout).status.stop).toBe("goal");
  expect(stderr).toContain("does not use mu");
});

test.each([
  [/cut off/, () => runFile('{"preset": ')],
  [/training\.lr: .*-1/, () => runFile('{"preset": "sine-fit", "training": {"lr": -1}}')],
  [/newer/, () => runFile('{"version": 99}')],
  [/absent\.json/, () => call("run", "absent.json")],
  [/one experiment file/, () => call("run")],
  [/no command "trian"/, () => call("trian")],
  [/--port.*"eighty"/, () => call("--port", "eighty")],
])("a mistake exits with 1 and says %s, with no stack trace", (message, mistake) => {
  const { status, stdout, stderr } = mistake();
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("with no command it serves the site on loopback, from any folder", async () => {
  const server = spawn(command, ["--port", "0"], { cwd });
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const [address, port] = String(line).match(/http:\/\/127\.0\.0\.1:(\d+)\//);

  expect(await (await fetch(address)).text()).toBe(readFileSync("dist/index.html", "utf8"));
  expect((await fetch(`${address}package.json`)).status).toBe(404);
  expect(call("--port", port)).toMatchObject({ status: 1, stderr: expect.stringContaining(port) });
});
