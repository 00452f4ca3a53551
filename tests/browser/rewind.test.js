import { expect, test } from "vitest";
import { openLab } from "./open.js";

const slider = (page) => page.getByRole("slider", { name: "Rewind to epoch" });

async function arrives(lab, epoch) {
  await expect.poll(async () => (await lab.status()).epoch, { timeout: 30_000 }).toBe(epoch);
}

/** The point of the error curve at which an epoch stands. */
function placeOf(page, epoch) {
  return page.locator("bp-error-curve bp-plot").evaluate((plot, epoch) => {
    const { top, height } = plot.getBoundingClientRect();
    const at = (clientX) => plot.valuesAt({ clientX, clientY: 0 }, true)[0];
    return [(1000 * (epoch - at(0))) / (at(1000) - at(0)), top + height / 2];
  }, epoch);
}

test("a drag goes back and forth, the views follow, and training ends as it did", async () => {
  const experiment = { preset: "sine-fit", training: { epochs: 50 } };
  const { page, ...lab } = await openLab({ experiment: { ...experiment, epoch: 20 } });
  const early = await lab.read("weights");
  const end = await lab.train();
  await page.getByRole("img", { name: /in 50 epochs/ }).waitFor();

  await page.mouse.move(...(await placeOf(page, 45)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, -3)), { steps: 5 });
  await arrives(lab, 0);
  await page.mouse.move(...(await placeOf(page, 20)), { steps: 5 });
  await page.mouse.up();
  await arrives(lab, 20);
  expect(await lab.read("weights")).toEqual(early);
  await page.getByRole("img", { name: /in 20 epochs/ }).waitFor();
  await page.getByRole("button", { name: "Output", exact: true }).click();
  const bias = await page.getByRole("textbox", { name: "Bias" }).inputValue();
  expect(Number(bias)).toBeCloseTo(early[1].b[0], 4);
  expect(await lab.train()).toEqual(end);
});

test("the keyboard rewinds, an edit drops what came after, and a lock stops it", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "sine-fit", epoch: 30 } });
  for (const [key, epoch] of [
    ["ArrowLeft", 29],
    ["Home", 0],
    ["End", 30],
    ["PageDown", 27],
  ]) {
    await slider(page).press(key);
    await arrives(lab, epoch);
  }
  await lab.type("training.lr", "0.05");
  await expect.poll(() => slider(page).getAttribute("max")).toBe("27");

  await lab.inLab((lab) => lab.present({ locked: new Set(["transport.rewind"]) }));
  await page.mouse.click(...(await placeOf(page, 5)));
  expect((await lab.read("status")).epoch).toBe(27);
});

test("a tap rewinds", async () => {
  const { page, ...lab } = await openLab({
    experiment: { preset: "sine-fit", epoch: 10 },
    hasTouch: true,
  });
  await slider(page).waitFor();
  await page.touchscreen.tap(...(await placeOf(page, 4)));
  await arrives(lab, 4);
});
