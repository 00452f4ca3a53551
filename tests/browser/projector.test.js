import { expect, test } from "vitest";
import { driver } from "./harness.js";
import { openLab } from "./open.js";

function looks(page) {
  return page
    .locator("bp-transport .note")
    .first()
    .evaluate((note) => {
      const style = getComputedStyle(note);
      const width = style.getPropertyValue("--bp-line-width");
      return { size: parseFloat(style.fontSize), color: style.color, line: parseFloat(width) };
    });
}

test("projector mode has larger type, thicker lines and no grey text, and still fits", async () => {
  const { page, ...lab } = await openLab();
  const before = await looks(page);
  await lab.click("projector");
  await page.getByRole("complementary", { name: "Keyboard shortcuts" }).waitFor();
  const after = await looks(page);
  expect(after.size / before.size).toBeGreaterThan(1.25);
  expect(after.line).toBeGreaterThanOrEqual(2 * before.line);
  expect(after.color).toBe(
    await page.locator("#epoch").evaluate((dd) => getComputedStyle(dd).color),
  );
  const curve = await page.locator("bp-error-curve").boundingBox();
  expect(curve.y + curve.height).toBeLessThan(768);
  await page.keyboard.press("Escape");
  await expect.poll(() => looks(page)).toEqual(before);
});

test("its keys drive the lab, but not while typing, when locked, or outside the mode", async () => {
  const { page, ...lab } = await openLab();
  const epoch = async () => (await lab.read("status")).epoch;
  await page.keyboard.press("s");
  await lab.click("projector");
  await page.getByRole("complementary", { name: "Keyboard shortcuts" }).waitFor();
  await page.keyboard.press("s");
  await page.keyboard.press("S");
  await expect.poll(epoch).toBe(2);

  await lab.control("training.lr").locator("input").press("r");
  await lab.inLab((page) => page.present({ locked: new Set(["network"]) }));
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("n");
  await page.keyboard.press("s");
  await expect.poll(epoch).toBe(3);
  await page.keyboard.press("r");
  await expect.poll(epoch).toBe(0);

  await page.keyboard.press("-");
  await page.keyboard.press("Space");
  await lab.until((page) => page.playing && page.speed === 2);
  await page.keyboard.press("t");
  await lab.until((page) => !page.playing);
});

test("in a lesson the keys drive the lesson's lab", async () => {
  const { page, ...playground } = await openLab({ path: "#lesson=xor" });
  await playground.click("projector");
  await page.getByRole("complementary", { name: "Keyboard shortcuts" }).waitFor();
  await page.keyboard.press("s");
  await driver(page, "bp-lesson").until((lab) => lab.status.epoch === 1);
  expect((await playground.status()).epoch).toBe(0);
});

test("an embed may take the look, but never listens to keys", async () => {
  const { page } = await openLab();
  await page.evaluate(() => (document.body.innerHTML = "<backprop-lab projector></backprop-lab>"));
  const embed = driver(page);
  await embed.ready();
  expect((await looks(page)).line).toBeGreaterThan(2);
  await page.keyboard.press("s");
  expect((await embed.read("status")).epoch).toBe(0);
  expect(await page.locator("bp-projector-keys").count()).toBe(0);
});
