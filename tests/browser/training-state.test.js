import { expect, test } from "vitest";
import { openLab } from "./open.js";

test("the figures of a run that can be followed by hand", async () => {
  // E = (w + b − 1)², from w = b = 0. The rate 1 overshoots to E = 9 and 0.7 to 3.24, so both are
  // rejected; 0.49 gives 0.96² and grows. The validation row, whose target is 0, gets worse.
  const { page, ...lab } = await openLab({
    experiment: {
      data: { inputs: [[1], [1]], targets: [[1], [0]] },
      split: { validation: [1], test: 0 },
      scale: "none",
      network: { hidden: [], activations: ["purelin"], init: "zero" },
      training: { method: "traingda", lr: 1 },
      epoch: 3,
    },
  });
  await lab.click("tool.state");
  const figures = () => page.locator("bp-training-state .value").allTextContents();
  await page.getByRole("img", { name: "Gradient norm went from 2.828 to 2.715." }).waitFor();
  const [gradient, rate, rejected, failures, best] = await figures();
  expect([gradient, rejected, failures, best]).toEqual(["2.715", "2", "1", "0"]);
  expect(rate).toBe("0.5145");
});

test("a menu's card shows the activation's curve and slope", async () => {
  const { page } = await openLab();
  await page.getByRole("button", { name: "About logsig" }).click();
  await page.getByRole("img", { name: "logsig gives 0.00669 at n = −5 and 0.993" }).waitFor();
  const middle = ({ plot }) => plot.series.map(({ y }) => y[100]);
  expect(await page.locator("bp-card bp-plot").evaluate(middle)).toEqual([0.5, 0.25]);
  await page.keyboard.press("Escape");
  await page.locator("bp-card").waitFor({ state: "detached" });
});

test.each(["en", "zh"])(
  "every method and activation has a card of its own in %s",
  async (locale) => {
    const { page, ...lab } = await openLab({ locale });
    await lab.click("tool.state");
    const catalog = await lab.inLab((lab) => lab.catalog);
    for (const topic of ["method", "activation"]) {
      const card = page.locator(`bp-card[topic=${topic}]`);
      const advice = new Set([""]);
      for (const { name } of catalog[`${topic}s`]) {
        await card.locator("select").selectOption(name);
        advice.add(await card.locator("p").last().textContent());
        // TeX with a mistake is shown as code.
        expect(await card.locator("math").count(), name).toBeGreaterThan(0);
        expect(await card.locator("code").count(), name).toBe(0);
      }
      expect(advice.size).toBe(catalog[`${topic}s`].length + 1);
    }
  },
);
