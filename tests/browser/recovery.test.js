import { expect, test } from "vitest";
import { createRun } from "../../web/lib";
import { openLab } from "./open.js";

const endless = { preset: "sine-fit", training: { goal: 0, min_grad: 0, epochs: 1e9 } };
const banner = (page) => page.locator("bp-banner [role=alert]");

/** Each runs inside the worker. */
const faults = {
  "an uncaught error": () =>
    void setTimeout(() => {
      throw new Error("A fault made by the test");
    }),
  "a trap": () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
  "exhausted memory": () => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Maximum memory size exceeded");
    };
  },
};

async function expectSameAsUndisturbed(lab) {
  const status = await lab.element.evaluate((element) => element.step(5));
  const undisturbed = await createRun(await lab.experiment());
  expect(status).toEqual(undisturbed.seek(status.epoch));
  expect(await lab.read("weights")).toEqual(undisturbed.weights());
  expect(await lab.read("history")).toEqual(undisturbed.history());
  expect(await banner(lab.page).count()).toBe(0);
}

test.each(["an uncaught error", "a trap"])(
  "%s in training is reported, and loses nothing",
  async (fault) => {
    const { page, ...lab } = await openLab({ experiment: { ...endless, epoch: 20 } });
    await lab.type("training.lr", "0.03");
    await lab.click("transport.train");
    await lab.until((lab) => lab.status.epoch > 30);
    await page.workers()[0].evaluate(faults[fault]);
    await banner(page).getByText("Your experiment is kept").waitFor();
    await lab.until((lab) => !lab.playing);
    expect((await lab.status()).epoch).toBeGreaterThan(30);
    expect((await lab.experiment()).changes).toEqual([{ epoch: 20, training: { lr: 0.03 } }]);
    await expectSameAsUndisturbed({ page, ...lab });
  },
);

test("a network that memory cannot hold is refused, and the run stays", async () => {
  const { page, ...lab } = await openLab({ experiment: { ...endless, epoch: 20 }, locale: "zh" });
  await page.workers()[0].evaluate(faults["exhausted memory"]);
  const large = { network: { hidden: [60, 60] }, training: { method: "trainbfg" } };
  await expect(lab.inLab((lab, keys) => lab.edit(keys), large)).rejects.toThrow(/memory/);
  await banner(page).getByText("内存不足").waitFor();
  expect(await lab.experiment()).toMatchObject({ ...endless, epoch: 20 });
  await expectSameAsUndisturbed({ page, ...lab });
});

test("a refusal stays in sight of the control that caused it", async () => {
  const experiment = {
    preset: "spirals",
    network: { hidden: [100, 100] },
    training: { method: "trainscg" },
  };
  const viewport = { width: 390, height: 600 };
  const { page, ...lab } = await openLab({ experiment, viewport, locale: "zh" });
  await lab.control("training.method").scrollIntoViewIfNeeded();
  await lab.choose("training.method", "trainbfg");
  await banner(page).getByText("请改用 trainscg").waitFor();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(viewport.height);
  expect((await banner(page).boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(await lab.control("training.method").locator("select").inputValue()).toBe("trainscg");
});

test("a view that could not be fetched says so, and opens once the connection is back", async () => {
  const { page, faults, ...lab } = await openLab({ locale: "zh" });
  await page.context().setOffline(true);
  await lab.click("tool.compare");
  await banner(page).getByText("请检查网络连接").waitFor();
  await page.context().setOffline(false);
  await lab.click("tool.compare");
  await lab.click("tool.compare");
  await lab.control("tool.compare.start").waitFor();
  expect(faults.splice(0).filter((fault) => !fault.includes("DISCONNECTED"))).toEqual([]);
});
