import { expect, test } from "vitest";
import { openLab } from "./open.js";
import { pixelOf } from "./pad.js";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const near = (values) => values.map((value) => expect.closeTo(value, 1));

async function openPhone(experiment) {
  const lab = await openLab({ experiment, ...phone });
  const session = await lab.page.context().newCDPSession(lab.page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    ...lab,
    tap: (id) => lab.control(id).tap(),
    /** A real finger, which the browser may take for scrolling. */
    async swipe([x, y], [toX, toY]) {
      await touch("touchStart", { x, y });
      for (let i = 1; i <= 10; i++) {
        await touch("touchMove", { x: x + ((toX - x) * i) / 10, y: y + ((toY - y) * i) / 10 });
      }
      await touch("touchEnd");
    },
  };
}

test("a finger chooses data, adds a point and drags another", async () => {
  const { page, ...lab } = await openPhone();
  await lab.tap("data.open");
  await page.locator('[data-set="xor"]').tap();
  await lab.tap("panel.close");
  await lab.until((lab) => lab.info.settings.data.name === "xor");
  await lab.tap("data.points");
  const pad = page.locator("bp-result bp-pad");
  const inputs = async () => (await lab.read("data")).inputs;
  await page.touchscreen.tap(...(await pixelOf(pad, [0.3, 0.7])));
  await expect.poll(inputs).toContainEqual(near([0.3, 0.7]));

  await page.locator('[data-tool="move"]').tap();
  await page.waitForFunction(
    (editor) => editor.run.value,
    await page.locator("bp-point-editor").elementHandle(),
  );
  await lab.swipe(await pixelOf(pad, [1, 0]), await pixelOf(pad, [0.8, 0.5]));
  await expect.poll(inputs).toContainEqual(near([0.8, 0.5]));
  expect(await inputs()).not.toContainEqual([1, 0]);
});

test("a finger trains and rewinds, but scrolling over the curve rewinds nothing", async () => {
  const { page, ...lab } = await openPhone({ preset: "sine-fit", training: { epochs: 50 } });
  await lab.tap("transport.train");
  await page.getByRole("img", { name: /in 50 epochs/ }).waitFor();
  const curve = page.locator("bp-error-curve canvas");
  const at = async (across, down) => {
    const { x, y, width, height } = await curve.boundingBox();
    return [x + across * width, y + down * height];
  };
  await lab.swipe(await at(0.8, 0.4), await at(0.02, 0.4));
  await lab.until((lab) => lab.status.epoch === 0);

  await lab.swipe(await at(0.6, 0.5), await at(0.6, -0.5));
  await page.waitForFunction(() => scrollY > 0);
  expect((await lab.read("status")).epoch).toBe(0);
});

test("a finger picks a start on the error surface", async () => {
  const { page, ...lab } = await openPhone();
  await lab.tap("tool.surface");
  await page.locator("bp-surface .map[aria-busy=false]").waitFor();
  const pad = page.locator("bp-surface bp-pad");
  const { x, y } = await pad.evaluate(({ view }) => view);
  const start = [0.75 * x[0] + 0.25 * x[1], 0.25 * y[0] + 0.75 * y[1]];
  await page.touchscreen.tap(...(await pixelOf(pad, start)));
  const table = await page.locator("bp-surface table[aria-busy=false]").innerText();
  const shown = /From \((.+), (.+)\)/.exec(table.replaceAll("−", "-")).slice(1).map(Number);
  expect(shown).toEqual(near(start));
});
