import { expect, test } from "vitest";
import { openLab } from "./open.js";

const picture = (page, view) =>
  page
    .locator(`${view} canvas`)
    .first()
    .evaluate((canvas) => canvas.toDataURL());

test("plots that followed training look as they do when drawn afresh", async () => {
  const followed = await openLab({ experiment: { preset: "two-classes", epoch: 310 } });
  for (let i = 0; i < 3; i++) await followed.element.evaluate((element) => element.step(10));
  const fresh = await openLab({ experiment: { preset: "two-classes", epoch: 340 } });
  // Another size and back lays them out in full.
  await fresh.page.setViewportSize({ width: 1300, height: 700 });
  await fresh.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await fresh.page.setViewportSize({ width: 1366, height: 768 });
  for (const view of ["bp-result", "bp-error-curve"]) {
    const same = async () =>
      (await picture(followed.page, view)) === (await picture(fresh.page, view));
    await expect.poll(same).toBe(true);
  }
});

test("hovering over the error curve shows each error at that epoch", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "toolbox-sine", epoch: 10 } });
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  const canvas = page.locator("bp-error-curve canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.hover({ position: { x: width / 2, y: height / 3 } });
  const written = () => page.evaluate(() => [...window.written].join("\n").replaceAll("−", "-"));
  await expect.poll(written).toMatch(/^Test: /m);
  const text = await written();
  const epoch = Number(/^Epoch.* (\d+)$/m.exec(text)[1]);
  const history = await lab.read("history");
  expect(/^Training: (.*)/m.exec(text)[1] / history.train[epoch]).toBeCloseTo(1, 2);
  expect(/^Test: (.*)/m.exec(text)[1] / history.test[epoch]).toBeCloseTo(1, 2);
});
