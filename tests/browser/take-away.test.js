import { describe, expect, test } from "vitest";
import { createRun, exportFunction, openModel, saveModel } from "../../web/lib";
import { downloaded } from "./downloaded.js";
import { openLab } from "./open.js";
import { ownTable } from "./own-table.js";

const reference = await createRun(ownTable);
reference.train();

async function openTakeAway(options) {
  const lab = await openLab(options);
  await lab.click("tool.take-away");
  const pick = async (id, name, text) => {
    const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.click(id)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  return { ...lab, pick, save: (id) => downloaded(lab.page, () => lab.click(id)) };
}

describe("take away", () => {
  test("saves an experiment that reopens with the same weights, and a model", async () => {
    const lab = await openTakeAway({ experiment: ownTable });
    await lab.train();
    const experiment = await lab.save("take-away.experiment");
    const model = await openModel((await lab.save("take-away.model")).text);
    expect(model.predict([[30, 0, 1]])).toEqual(reference.predict([[30, 0, 1]]));

    await lab.load({ preset: "sine-fit" });
    await lab.pick("take-away.open", experiment.name, `\ufeff${experiment.text}`);
    await lab.until((lab) => lab.status.stop);
    expect(await lab.read("weights")).toEqual(reference.weights());
  });

  test("leaves the work as it was when a file does not open", async () => {
    const { page, ...lab } = await openTakeAway();
    await lab.inLab((lab) => lab.step(7));
    const before = await lab.experiment();
    for (const [text, cause] of [
      ['{"preset": "sine', /cut off/],
      ['{"kind":"model","version":2}', /format version 2/],
      ['{"kind":"model","version":1}', /model\.task/],
      ['{"preset":"sine-fit","seed":-1}', /seed: expected/],
    ]) {
      await lab.pick("take-away.open", "a.json", text);
      await expect
        .poll(() => page.locator("bp-take-away [role=alert]").textContent())
        .toMatch(cause);
      expect(await lab.experiment()).toEqual(before);
    }
  });

  test("shows, copies and downloads the prediction function", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, ...lab } = await openTakeAway({ experiment: ownTable, permissions });
    await lab.train();
    for (const language of ["matlab", "python", "javascript", "c"]) {
      const { name, code } = exportFunction(reference, language);
      await lab.click(`export.${language}`);
      await expect.poll(() => page.locator("bp-code-view pre").textContent()).toBe(code);
      expect(await lab.save("export.download")).toMatchObject({ name, text: code });
      await lab.click("export.copy");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(code);
    }
  });

  test("predicts typed and loaded rows with a reopened model", async () => {
    const { page, ...lab } = await openTakeAway();
    await lab.click("section.data");
    const [[expected]] = reference.predict([[30.5, 0, 1]]);
    await lab.pick("take-away.open", "model.json", saveModel(reference));
    const view = page.locator("bp-opened-model");
    await view.getByLabel("温度").fill("30.5");
    await view.getByLabel("<b>batch</b>").selectOption("甲");
    await expect
      .poll(() => view.locator("output b").textContent())
      .toBe(String(+expected.toPrecision(5)));

    const buffer = Buffer.from("<b>batch</b>,温度\n甲,30.5\n甲,500\n");
    await view
      .locator("[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    const [, inside, outside] = (await lab.save("predict.download")).text.split("\r\n");
    expect(inside).toBe(`甲,30.5,${expected},`);
    expect(outside).toMatch(/outside.*温度|温度.*outside/i);

    await view.locator("summary").click();
    const { code } = exportFunction(reference, "matlab");
    await expect.poll(() => view.locator("pre").textContent()).toBe(code);
  });

  test("prints a report with the settings, the plots and the metrics", async () => {
    const { page, ...lab } = await openTakeAway({ experiment: ownTable });
    await lab.train();
    await lab.click("take-away.report");
    const report = page.locator("bp-report");
    const testRmse = report.locator("tr", { hasText: "Test" }).locator("td").first();
    expect(Number(await testRmse.textContent())).toBe(
      +reference.metrics().test.rmse.toPrecision(4),
    );
    expect(await report.locator("dl").textContent()).toMatch(
      /<b>batch<\/b>=<img src=x>.*3-10-1.*trainlm/s,
    );
    await expect.poll(() => report.locator("canvas[width]").count()).toBe(4);
    const edits = '[data-control="transport.rewind"], [data-control="data.points"]';
    expect(await report.locator(edits).count()).toBe(0);
    expect(await lab.element.isVisible()).toBe(false);

    await page.keyboard.press("Escape");
    await report.waitFor({ state: "detached" });
    expect(await lab.control("take-away.report").evaluate((b) => b.matches(":focus"))).toBe(true);
  });
});
