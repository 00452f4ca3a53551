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
