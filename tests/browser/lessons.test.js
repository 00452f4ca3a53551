import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "../../web/lib";
import { driver, serve } from "./harness.js";
import { openLab, openPage } from "./open.js";

const { lessons } = await catalog();

/** What a student does in the lesson that is open. */
function student(page) {
  const task = page.locator("bp-lesson-task");
  const lab = driver(page, "bp-lesson");
  const press = (name) => page.getByRole("button", { name }).click();
  const loaded = async () => {
    await lab.inLab((lesson) => lesson.prepared);
  };
  return {
    ...lab,
    task,
    press,
    isDone: () => lab.inLab((lesson) => lesson.isDone),
    async next() {
      await press("Next task");
      await loaded();
    },
    async skipTo(number) {
      await page
        .locator("bp-lesson nav button")
        .nth(number - 1)
        .click();
      await loaded();
    },
    async train() {
      await loaded();
      return lab.train();
    },
  };
}

const card = (page, name) => page.locator(`[data-lesson="${name}"]`);

test("a student does the XOR lesson, and the playground keeps its work", async () => {
  const { page, ...playground } = await openLab();
  await playground.click("preset.two-classes");
  await playground.click("transport.step");
  const work = await playground.experiment();

  await playground.control("section.lessons").click();
  await card(page, "xor").click();
  const me = student(page);
  await me.train();
  await me.next();
  await me.press(/^Two$/);
  await me.task.getByText("Not quite").waitFor();
  expect(await me.isDone()).toBe(false);
  await me.press(/^Three$/);
  await me.next();
  expect(await me.control("network.layers.add").count()).toBe(0);
  await me.train();
  await me.next();
  await me.train();
  expect(await me.isDone()).toBe(false);
  await me.click("network.layers.add");
  expect((await me.train()).stop).toBe("goal");
  await me.next();
  await me.press(/still one line/);
  await page.getByRole("button", { name: "Next: Back-propagation by hand" }).waitFor();
  expect(page.url()).toMatch(/#lesson=xor$/);

  await playground.control("section.playground").click();
  expect(await playground.experiment()).toEqual(work);
  expect(page.url()).not.toContain("lesson");

  await page.reload();
  await playground.control("section.lessons").click();
  expect(await card(page, "xor").innerText()).toContain("5 of 5 tasks");
  await me.press("Clear progress");
  await me.press("Clear it for the next student");
  await page.reload();
  await page.getByText("0 of 13 lessons done").waitFor();
  expect(await card(page, "xor").innerText()).not.toContain("tasks");
});

test("a student works the forward pass by hand, from the weights that the page shows", async () => {
  const { page } = await openLab({ path: "#lesson=4" });
  const me = student(page);
  const weightsOf = async (name) => {
    await page.getByLabel("Your name or student number").fill(name);
    await me.press("Draw my weights");
    await me.inLab((lesson) => lesson.prepared);
    await me.task.getByLabel("n 1").waitFor();
    const cells = await page.locator("bp-lesson td math").allTextContents();
    return cells.map((text) => Number(text.split("=")[1]));
  };
  const others = await weightsOf("Ada");
  const weights = await weightsOf("李华");
  expect(weights).not.toEqual(others);

  const [w11, w12, b1, w21, w22, b2] = weights;
  const [n1, n2] = [0.5 * w11 - w12 + b1, 0.5 * w21 - w22 + b2];
  const f = (n) => 1 / (1 + Math.exp(-n));
  const type = (label, value) => me.task.getByLabel(label).fill(value.toFixed(4).replace(".", ","));
  await type("n 1", n1);
  await type("a 1", f(n1));
  await type("n 2", n2 - b2);
  await type("a 2", f(n2));
  await me.press("Check");
  await me.task.getByText("One number is not right yet.").waitFor();
  expect(await me.task.getByLabel("n 2").getAttribute("aria-invalid")).toBe("true");
  await type("n 2", n2);
  await page.keyboard.press("Enter");
  await me.next();
  expect(await me.task.locator(".earlier").textContent()).toContain(f(n2).toFixed(4));
});

test("a student sets a neuron's weight with the keyboard, in Chinese", async () => {
  const { page } = await openLab({ path: "#lesson=one-neuron", locale: "zh-CN" });
  const me = student(page);
  await me.skipTo(2);
  const slider = page.getByRole("slider", { name: "w" });
  for (let i = 0; i < 7; i++) await slider.press("ArrowLeft");
  await me.task.getByText("已完成。").waitFor();
  expect(await me.read("predict", [[10]])).toEqual([[3]]);
});

test("every task opens undone, with its controls and with typeset formulas", async () => {
  const { page, site } = await openLab();
  const me = student(page);
  for (const { name, title, tasks } of lessons) {
    await page.goto(`${site}#lesson=${name}`);
    await page.getByRole("heading", { name: title.en }).waitFor();
    for (const [index, { controls, goals }] of tasks.entries()) {
      await me.skipTo(index + 1);
      if (goals) await me.task.locator(".goals").waitFor();
      expect(await me.inLab((lab) => [lab.isDone, lab.failure, lab.notices])).toEqual([
        false,
        undefined,
        [],
      ]);
      // Later ones may depend on the first: there are no neurons to count without a layer.
      for (const id of controls.slice(0, 1)) {
        await page.locator(`bp-lesson [data-control^="${id}"]:visible`).first().waitFor();
      }
      expect(await page.locator("bp-lesson .prose").allTextContents()).not.toContainEqual(
        expect.stringMatching(/\$|\*\*|\\|\{\{/),
      );
    }
  }
});

test("the playground's work outlives a reload in a lesson, and Share gives the lesson", async () => {
  const { page, site, ...playground } = await openLab();
  await playground.click("preset.two-classes");
  await page.waitForURL(/#./);
  await playground.control("section.lessons").click();
  await card(page, "sine").click();
  await page.reload();
  await playground.control("share").click();
  const snippet = () => page.locator("dialog textarea").inputValue();
  await expect.poll(snippet).toBe(`${site}#lesson=sine`);
  await playground.control("share.tag").click();
  await expect.poll(snippet).toContain('<backprop-lab lesson="sine" lang="en">');
  await page.keyboard.press("Escape");
  await playground.control("section.playground").click();
  await playground.until((lab) => lab.experiment.preset === "two-classes");
});

test("Back leaves a lesson, and an unknown one is named", async () => {
  const { page, site, control } = await openLab();
  await control("section.lessons").click();
  await card(page, "sine").click();
  await page.locator("bp-lesson").waitFor();
  await page.goBack();
  await card(page, "sine").waitFor();
  await page.goBack();
  await control("preset.sine-fit").waitFor();
  await page.goto(`${site}#lesson=nope`);
  expect(await page.getByRole("alert").innerText()).toContain("nope");
});

async function answerFirstTask(page) {
  const me = student(page);
  await me.press("It falls");
  await me.press("All lessons");
  expect(await card(page, "one-neuron").innerText()).toContain("1 of 6 tasks");
}

test("lessons work where storage is denied", async () => {
  const { page, site } = await openPage();
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.goto(`${site}#lesson=1`);
  await answerFirstTask(page);
  await page.getByText("does not allow storage").waitFor();
});

test("progress in a newer format is left untouched", async () => {
  const { page, site } = await openLab();
  const newer = '{"version":2,"stars":3}';
  await page.evaluate((text) => localStorage.setItem("backprop-lab.lessons", text), newer);
  await page.goto(`${site}#lesson=1`);
  await answerFirstTask(page);
  await page.getByText("A newer Backprop Lab").waitFor();
  expect(await page.evaluate(() => localStorage.getItem("backprop-lab.lessons"))).toBe(newer);
});

test("an embedded lesson runs under a strict policy, and touches neither storage nor address", async () => {
  const host = await serve((request, response) => {
    if (request.url.endsWith(".js")) return response.end(readFileSync(`dist${request.url}`));
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.setHeader(
      "Content-Security-Policy",
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self'",
    );
    response.end(`<!doctype html><meta charset="utf-8"><script src="backprop-lab.js"></script>
      <backprop-lab lesson="one-neuron"></backprop-lab>`);
  });
  const { page } = await openPage();
  await page.goto(host.url);
  await page.locator("bp-lesson math").first().waitFor();
  await answerFirstTask(page);

  const element = page.locator("backprop-lab");
  await element.evaluate((lab) => lab.setAttribute("lesson", "xor"));
  expect((await element.evaluate((lab) => lab.step(7))).epoch).toBe(7);
  expect((await student(page).status()).epoch).toBe(7);
  expect(await page.evaluate(() => [localStorage.length, location.hash])).toEqual([0, ""]);
  host.close();
});
