import { expect, test } from "vitest";
import { openLab } from "./open.js";

test("one click fits the sine, and a sentence says why training stopped", async () => {
  const { page, ...lab } = await openLab();
  await lab.click("transport.train");
  await page.getByText("Stopped: the error is below the goal.").waitFor();
  const [[top], [end]] = await lab.read("predict", [[Math.PI / 2], [Math.PI]]);
  expect(top).toBeCloseTo(1, 1);
  expect(end).toBeCloseTo(0, 1);
});

test("the other two presets train from their chips", async () => {
  const { page, ...lab } = await openLab();
  await lab.click("preset.two-classes");
  expect(await lab.train()).toMatchObject({ stop: "epochs", epoch: 1000 });
  const { accuracy, wrong } = (await lab.read("metrics")).train;
  expect(accuracy).toBeGreaterThanOrEqual(0.965);
  await page.getByRole("img", { name: `${wrong} of 200 samples are misclassified.` }).waitFor();

  await lab.click("preset.toolbox-sine");
  await lab.train();
  expect((await lab.read("metrics")).test.mse).toBeLessThan(1e-6);
});

test("a switch of method or activation starts over, and keeps the old curve", async () => {
  const { page, ...lab } = await openLab();
  const start = await lab.read("weights");
  const momentum = await lab.train();

  await lab.choose("training.method", "trainlm");
  expect(await lab.read("weights")).toEqual(start);
  await page.getByText("Previous (traingdm)").waitFor();
  expect(await lab.control("training.mc").count()).toBe(0);
  const marquardt = await lab.train();
  expect(marquardt.stop).toBe("goal");
  expect(marquardt.epoch).toBeLessThan(momentum.epoch / 2);

  await lab.choose("network.activation.0", "purelin");
  await page.getByText("Previous (logsig)").waitFor();
  // The best straight line through a half sine is flat, at the mean of the targets.
  const targets = Array.from({ length: 101 }, (_, k) => Math.sin((k * Math.PI) / 100));
  const mean = targets.reduce((sum, t) => sum + t) / 101;
  const flat = targets.reduce((sum, t) => sum + (t - mean) ** 2 / 2, 0);
  expect((await lab.train()).error).toBeCloseTo(flat, 4);
});

test("every method lowers the error on every preset", async () => {
  const lab = await openLab();
  const outcomes = await lab.element.evaluate(async (element) => {
    const found = [];
    for (const preset of ["sine-fit", "two-classes", "toolbox-sine"]) {
      for (const { name: method } of element.lab.catalog.methods) {
        const start = await element.load({ preset });
        await element.edit({ training: { method } });
        const { error, stop } = await element.step(200);
        found.push({ preset, method, works: error < start.error && stop !== "diverged" });
      }
    }
    return found;
  });
  expect(outcomes).toHaveLength(42);
  expect(outcomes.filter(({ works }) => !works)).toEqual([]);
});

test("layers and neurons come and go, and Reset keeps the starting weights", async () => {
  const lab = await openLab();
  const sizes = () => lab.inLab(({ info }) => info.problem.sizes);
  await lab.click("network.neurons.0.add");
  await lab.click("network.layers.add");
  await lab.type("network.neurons.1", "５");
  expect(await sizes()).toEqual([1, 3, 5, 1]);
  await lab.click("network.layers.remove");
  await lab.click("network.layers.remove");
  expect(await sizes()).toEqual([1, 1]);

  const start = await lab.read("weights");
  await lab.click("transport.step");
  await lab.until(({ status }) => status.epoch === 1);
  await lab.click("transport.reset");
  expect(await lab.read("weights")).toEqual(start);
  await lab.click("network.seed");
  expect(await lab.read("weights")).not.toEqual(start);
});

test("a rate typed mid-run is recorded, and a bad one is refused in words", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "sine-fit", epoch: 20 } });
  await lab.type("training.lr", "0,25");
  expect((await lab.experiment()).changes).toEqual([{ epoch: 20, training: { lr: 0.25 } }]);
  expect(await lab.control("training.lr").locator("input").inputValue()).toBe("0.25");
  await lab.type("training.mc", "fast");
  await page.getByText("“fast” is not a number.").waitFor();
  expect((await lab.status()).epoch).toBe(20);
});

test("a run that has used its epochs carries on when given more", async () => {
  const lab = await openLab({ experiment: { preset: "two-classes", epoch: 1000 } });
  await lab.type("training.epochs", "1200");
  expect(await lab.status()).toMatchObject({ epoch: 1000, stop: null });
  expect((await lab.train()).epoch).toBe(1200);
});

test("divergence and a threshold are explained, with no NaN", async () => {
  const { page, ...lab } = await openLab();
  await lab.type("training.lr", "1e6");
  expect((await lab.train()).stop).toBe("diverged");
  await page.getByText("Try a smaller learning rate").waitFor();
  expect(await lab.element.ariaSnapshot()).not.toMatch(/NaN|Infinity|undefined/);
  await lab.click("preset.sine-fit");
  await lab.choose("network.activation.0", "hardlim");
  await page.getByText("hardlim is a threshold").waitFor();
});

test("Pause ends a long epoch, and training goes on to the same bits", async () => {
  const experiment = {
    data: { name: "spirals", count: 2000 },
    network: { hidden: [28, 28] },
    split: {},
    training: { method: "trainlm" },
  };
  const { page, ...lab } = await openLab({ experiment });
  const [worker] = page.workers();
  const ended = worker.waitForEvent("close");
  await lab.element.evaluate(async (element) => {
    await element.play();
    await element.pause();
  });
  await ended;
  const resumed = await lab.element.evaluate((element) => element.step(1));
  expect(await lab.load({ ...experiment, epoch: resumed.epoch })).toEqual(resumed);
});

test("the language follows the browser, and a choice outlasts a reload", async () => {
  const { page, ...lab } = await openLab({ locale: "zh-CN" });
  await page.getByRole("button", { name: "训练", exact: true }).waitFor();
  await lab.click("language");
  await page.reload();
  await page.getByRole("button", { name: "Train", exact: true }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

test("the first screen holds the four panels on a laptop, and the result on a phone", async () => {
  const { page } = await openLab();
  const bottom = (selector) =>
    page.locator(selector).evaluate((e) => e.getBoundingClientRect().bottom);
  for (const panel of ["bp-settings", "bp-diagram", "bp-result", "bp-error-curve"]) {
    expect(await bottom(panel)).toBeLessThanOrEqual(768);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await bottom("bp-transport")).toBeLessThan(await bottom("bp-result"));
  expect(await bottom("bp-result")).toBeLessThanOrEqual(640);
});

test("a stop that goes back to the best weights says so", async () => {
  const { page, ...lab } = await openLab();
  await lab.load({
    data: { name: "sine", count: 20, noise: 0.3 },
    network: { hidden: [20] },
    training: { epochs: 50, max_fail: 1000, min_grad: 0 },
  });
  expect((await lab.train()).stop).not.toBe("validation");
  const { bestEpoch } = await lab.read("state");
  await page.getByText(`The weights are those of epoch ${bestEpoch},`).waitFor();
});
