// The tarball, installed outside the checkout with no compiler and no network.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../lib/support/folder.js";
import { driver, serve } from "./harness.js";
import { openPage } from "./open.js";

const project = scratchFolder();
const command = join(project, "node_modules/.bin/backprop-lab");
const write = (file, text) => writeFileSync(join(project, file), text);
const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: "utf8" });
const tool = (name, ...args) => run(resolve("node_modules/.bin", name), args);

beforeAll(() => {
  const packed = run(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", project],
    ".",
  );
  write("package.json", '{ "type": "module", "private": true }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${packed.trim()}`]);
});

test("it imports in Node, runs an experiment, and carries its notices", () => {
  const script = `import { createRun } from "backprop-lab";
    console.log(JSON.stringify((await createRun({ preset: "sine-fit" })).train()));`;
  const status = JSON.parse(run("node", ["--input-type=module", "-e", script]));
  expect(status.stop).toBe("goal");
  write("experiment.json", '{ "preset": "sine-fit" }');
  expect(JSON.parse(run(command, ["run", "experiment.json"])).status).toEqual(status);
  const notices = join(project, "node_modules/backprop-lab/build/package/notices.txt");
  expect(readFileSync(notices, "utf8")).toMatch(/^sirv /m);
});

test("its command serves the page", async () => {
  const server = spawn(command, ["--port", "0"], { cwd: project });
  onTestFinished(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  const { page } = await openPage();
  await page.goto(address);
  await driver(page).ready();
  expect((await driver(page).train()).stop).toBe("goal");
});

test("the library and the element type-check and bundle in a Vite project", async () => {
  write(
    "index.html",
    `<!doctype html><link rel="icon" href="data:,"><backprop-lab panels="result results"></backprop-lab>
    <script type="module" src="/main.ts"></script>`,
  );
  write(
    "main.ts",
    `import { createRun } from "backprop-lab";
    import "backprop-lab/element";
    const figure = document.querySelector("backprop-lab")!;
    figure.addEventListener("goal", async ({ detail }) => {
      const { error } = (await createRun({ preset: "sine-fit" })).train();
      document.title = error === detail.error ? "Same" : "Different";
    });
    void figure.step(20000);`,
  );
  tool("tsc", ..."--strict --noEmit --target es2022 --module nodenext main.ts".split(" "));
  tool("vite", "build", "--logLevel", "error");
  const server = await serve(sirv(join(project, "dist")));
  onTestFinished(server.close);
  const { page } = await openPage();
  await page.goto(server.url);
  await expect.poll(() => page.title()).toBe("Same");
  await page.locator("bp-results").getByRole("table").first().waitFor();
});
