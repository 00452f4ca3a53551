import { expect, test } from "vitest";
import { codeBlocks } from "../lib/support/docs.js";
import { driver } from "./harness.js";
import { documented, openHost, PUBLISHED, SCRIPT } from "./host-page.js";

const [oneTag, ownSettings, slider] = documented("html");

test("the documented tag trains from another origin under the documented policy", async () => {
  const policy = `default-src 'none'; ${documented("text")[0].trim().replaceAll("\n", " ")}`;
  const { page, host } = await openHost(oneTag, { policy, locale: "zh-CN" });
  const lab = driver(page);
  await lab.ready();
  expect((await lab.train()).stop).toBe("goal");
  await page.getByText("已停止：误差已小于目标误差。").waitFor();

  // Every tool is fetched later, under the same policy.
  await lab.element.evaluate((figure) => figure.setAttribute("panels", "all"));
  await lab.control("training.method").waitFor();
  for (const tab of await page.locator("bp-tool-tabs .tabs > [data-control^='tool.']").all()) {
    await tab.click();
    await page.locator("bp-tool-tabs section > *").first().waitFor();
  }

  expect(page.url()).toBe(host);
  const traces = () =>
    page.evaluate(async () => [history.length, localStorage.length, await indexedDB.databases()]);
  expect(await traces()).toEqual([2, 0, []]);
});

test.each(["README.md", "README.zh.md"])("the tag in %s trains", async (readme) => {
  const [tag] = codeBlocks(readme, "html");
  const { page } = await openHost(`<base href="${PUBLISHED}">${tag}`);
  const lab = driver(page);
  await lab.ready();
  expect((await lab.train()).stop).toBe("goal");
});

test("attributes choose the experiment, the panels and the controls", async () => {
  const { page } = await openHost(SCRIPT + ownSettings + SCRIPT);
  const lab = driver(page);
  await lab.ready();
  expect(await lab.inLab(({ info }) => info.problem.sizes)).toEqual([2, 4, 1]);
  await lab.control("training.method").waitFor();
  expect(await page.locator("bp-diagram").count()).toBe(0);
  expect(await page.locator("bp-settings :is(select, input):visible").count()).toBe(2);

  await lab.element.evaluate((figure) => figure.setAttribute("lock", "training.lr"));
  await expect.poll(() => lab.control("training.lr").locator("input").isDisabled()).toBe(true);
  const sizes = await lab.element.evaluate(async (figure) => {
    figure.experiment = { preset: "toolbox-sine", network: { hidden: [3] } };
    await figure.step(0);
    return figure.lab.info.problem.sizes;
  });
  expect(sizes).toEqual([1, 3, 1]);
});

test("methods drive it and events report it", async () => {
  const { page } = await openHost(SCRIPT + slider);
  const figure = page.locator("backprop-lab");
  const seen = await figure.evaluate(async (lab) => {
    const events = [];
    for (const name of ["ready", "progress", "stop", "goal", "error"]) {
      lab.addEventListener(name, ({ detail }) => events.push([name, detail.field ?? detail.epoch]));
    }
    await lab.load({ preset: "sine-fit", training: { method: "trainlm" } });
    events.length = 0;
    const third = await lab.step(3);
    const saved = await lab.save();
    const refusal = await lab.load({ preset: "nope" }).catch((error) => error.message);
    const end = await lab.step(1000);
    await lab.reset();
    return { events, third, refusal, end, replayed: await lab.load(saved) };
  });
  expect(seen.third).toMatchObject({ epoch: 3, stop: null });
  expect(seen.replayed).toEqual(seen.third);
  expect(seen.refusal).toMatch(/^preset: .*"nope"/);
  expect(seen.events).toContainEqual(["progress", 3]);
  const { epoch } = seen.end;
  expect(seen.events.filter(([name]) => name !== "progress")).toEqual([
    ["error", "preset"],
    ["stop", epoch],
    ["goal", epoch],
    ["ready", 0],
    ["ready", 0],
  ]);

  await page.getByLabel("Rate of learning").fill("0.3");
  await expect.poll(() => driver(page).inLab((lab) => lab.training.lr)).toBe(0.3);
});

test("a faulty attribute is named on the figure", async () => {
  const { page } = await openHost(`${SCRIPT}<backprop-lab experiment="{seed: 1}"></backprop-lab>`);
  await page.getByRole("alert").getByText("experiment: is not valid JSON").waitFor();
});

test("a lesson figure takes the same methods and events", async () => {
  const { page } = await openHost(`${SCRIPT}<backprop-lab lesson="sine"></backprop-lab>`);
  const [stepped, told, status] = await page.locator("backprop-lab").evaluate(async (lab) => {
    let told;
    lab.addEventListener("progress", ({ detail }) => (told = detail));
    return [await lab.step(2), told, lab.status];
  });
  expect(stepped.epoch).toBe(2);
  expect([told, status]).toEqual([stepped, stepped]);
});

test("it fits 320 px, ignores the host's styles and takes its variables", async () => {
  const style = `<style>
    body { margin: 0; display: flex }
    * { font: italic 30px serif; letter-spacing: 9px; color: red; text-transform: uppercase }
    button { display: none }
    backprop-lab { --bp-accent: rgb(0, 100, 0) }
  </style>`;
  const { page } = await openHost(`${style}${SCRIPT}<backprop-lab panels="all"></backprop-lab>`, {
    viewport: { width: 320, height: 700 },
  });
  const lab = driver(page);
  await lab.ready();
  const look = await lab.control("transport.step").evaluate((button) => {
    const { fontSize, fontStyle, letterSpacing } = getComputedStyle(button);
    return [fontSize, fontStyle, letterSpacing];
  });
  expect(look).toEqual(["14px", "normal", "normal"]);
  const train = lab.control("transport.train");
  expect(await train.evaluate((b) => getComputedStyle(b).backgroundColor)).toBe("rgb(0, 100, 0)");
  expect((await lab.element.boundingBox()).width).toBe(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a browser without WebAssembly SIMD is told so", async () => {
  const withoutSimd = () => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  };
  const { page } = await openHost(oneTag, { prepare: (page) => page.addInitScript(withoutSimd) });
  await page
    .getByRole("alert")
    .getByText(/needs WebAssembly with SIMD.*Firefox 115/)
    .waitFor();
  expect(await page.getByRole("button", { name: "Train" }).count()).toBe(0);
});

test("a nonce is passed on to the parts", async () => {
  const policy = "default-src 'none'; script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src blob:";
  const script = SCRIPT.replace("<script", '<script nonce="abc"');
  const { page } = await openHost(
    `${script}<backprop-lab panels="results" autoplay></backprop-lab>`,
    {
      policy,
    },
  );
  await page.locator("bp-results").getByRole("table").first().waitFor();
});

test("a policy that forbids the worker is named", async () => {
  const { page, faults } = await openHost(oneTag, { policy: "worker-src 'none'" });
  await page.getByRole("alert").getByText("worker-src blob:").waitFor();
  expect(faults.splice(0).filter((fault) => !fault.includes("worker-src"))).toEqual([]);
});
