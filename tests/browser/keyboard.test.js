// Only real key presses: a control counts as reachable when Tab arrives at it.
import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { driver } from "./harness.js";
import { openLab } from "./open.js";

async function openForKeys(options) {
  const lab = await openLab(options);
  const { page } = lab;
  /** Tabs to a control and presses keys on it. */
  async function use(target, ...keys) {
    const control = typeof target === "string" ? lab.control(target) : target;
    const handle = await control.elementHandle();
    for (let tabs = 0; !(await handle.evaluate((each) => each.matches(":focus-within"))); tabs++) {
      if (tabs > 200) throw new Error(`Tab never reaches ${control}`);
      await page.keyboard.press("Tab");
    }
    for (const key of keys) await page.keyboard.press(key);
  }
  return { ...lab, use, button: (name) => page.getByRole("button", { name }).first() };
}

test("choose data, edit, train, rewind, explore the surface and share", async () => {
  const { page, use, ...lab } = await openForKeys();
  await use("data.open", "Enter");
  await use(page.locator('[data-set="xor"]'), "Space", "Escape");
  await lab.until((lab) => lab.info.settings.data.name === "xor");
  await use("network.neurons.0", "Control+a", "5", "Enter");
  await lab.until((lab) => lab.info.problem.sizes[1] === 5);

  await use("data.points", "Enter");
  await use(page.locator("bp-result bp-pad"), "Shift+ArrowUp", "Enter");
  await expect.poll(async () => (await lab.read("data")).inputs.length).toBe(5);

  await use("transport.train", "Enter");
  await lab.until((lab) => lab.status.epoch > 3);
  await lab.inLab((lab) => lab.pause());
  await use("transport.rewind", "Home");
  await lab.until((lab) => lab.status.epoch === 0);

  await use("tool.surface", "Enter");
  await use(page.locator("bp-surface bp-pad"), "Shift+ArrowLeft", "Enter");
  await page.locator("bp-surface table[aria-busy=false]").waitFor();

  await use("share", "Enter");
  await expect.poll(() => page.locator("dialog textarea").inputValue()).toMatch(/#experiment=/);
  await page.keyboard.press("Escape");
  expect(await lab.control("share").evaluate((each) => each.matches(":focus"))).toBe(true);
});

test("open a file, train on it and download the results", async () => {
  const { page, use, ...lab } = await openForKeys();
  await use("section.data", "Enter");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    use("table.open", "Enter"),
  ]);
  await chooser.setFiles("tests/fixtures/tables/clean.csv");
  await use("transport.train", "Enter");
  await lab.until((lab) => lab.status.stop);
  await use("results.show", "Enter");
  await downloaded(page, () => use("results.download", "Enter"));
});

test("do a lesson's task", async () => {
  const { page, use, button } = await openForKeys();
  await use("section.lessons", "Enter");
  await use(page.locator('[data-lesson="xor"]'), "Enter");
  await use("transport.train", "Enter");
  await driver(page, "bp-lesson").until((lesson) => lesson.isDone);
  await use(button("Next task"), "Enter");
  await use(button(/^Three$/), "Space");
  await driver(page, "bp-lesson").until((lesson) => lesson.isDone);
});

test("set an exercise, and hand it in", async () => {
  const { page, use, button } = await openForKeys();
  await use("section.classroom", "Enter");
  await use(page.getByLabel("Title"), ..."Sine");
  await use(button("Add a goal"), "Enter");
  await use(button("Try it"), "Enter");
  await use(page.getByLabel("Your name or student number"), ..."Li", "Enter");
  await downloaded(page, () => use(button("Download hand-in"), "Enter"));
});
