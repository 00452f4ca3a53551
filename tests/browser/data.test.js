import { expect, test } from "vitest";
import { openLab } from "./open.js";

const poll = (read) => expect.poll(read, { timeout: 60_000 });

async function openPanel(options) {
  const lab = await openLab(options);
  await lab.click("data.open");
  return {
    ...lab,
    settings: () => lab.inLab((lab) => lab.info.settings),
    async pick(name) {
      await lab.page.locator(`[data-set="${name}"]`).click();
      await lab.read("status");
    },
    async allRows() {
      const parts = [await lab.read("data", "train"), await lab.read("data", "test")];
      return parts.flatMap(({ inputs, targets }) => inputs.map((x, i) => [x, targets[i]]));
    },
  };
}

test("the spirals are solved by one press of Train, at the default pace", async () => {
  const { page, ...lab } = await openLab();
  await lab.choose("preset.more", "spirals");
  await lab.click("transport.train");
  await page.getByText("Stopped: the error is below the goal.").waitFor();
  await page.getByRole("img", { name: "0 of 300 samples are misclassified." }).waitFor();
});

test("a picture shows its set's points, and picking it brings a network that learns it", async () => {
  const { page, ...lab } = await openPanel();
  // XOR's second class is at the top left and the bottom right of the 100 × 100 picture.
  const dots = await page.locator('[data-set="xor"] path').nth(1).getAttribute("d");
  expect(dots).toBe("M27 27h.01M73 73h.01");

  await lab.pick("circle");
  await lab.train();
  expect(
    await lab.read("classify", [
      [0, 0],
      [0.9, 0],
      [0, -0.9],
    ]),
  ).toEqual(["1", "-1", "-1"]);
});

test("parameters change the points and keep the user's network", async () => {
  const { page, ...lab } = await openPanel();
  await lab.pick("sine");
  await lab.inLab((lab) => lab.edit({ network: { hidden: [7] } }));
  await lab.type("data.set.frequency", "3");
  await page.getByRole("slider", { name: "Samples" }).fill("400");
  await poll(async () => (await lab.allRows()).length).toBe(400);
  const misses = async () =>
    (await lab.allRows()).map(([[x], [t]]) => t - Math.sin(3 * Math.PI * x));
  expect(Math.max(...(await misses()).map(Math.abs))).toBeLessThan(1e-12);

  await lab.type("data.set.wrong_labels", "0.1");
  expect((await misses()).filter((miss) => Math.abs(miss) > 1e-9)).toHaveLength(40);
  await lab.type("data.set.wrong_labels", "0");
  await lab.type("data.set.noise", "0.2");
  const noisy = await misses();
  expect(Math.hypot(...noisy) / 20).toBeCloseTo(0.2, 1);
  await lab.click("data.set.seed");
  expect(await misses()).not.toEqual(noisy);
  expect((await lab.settings()).network.hidden).toEqual([7]);
});

test("the output layer follows the number of classes, both ways", async () => {
  const lab = await openPanel();
  await lab.pick("blobs");
  for (const [classes, outputs, activation] of [
    [4, 4, "softmax"],
    [2, 1, "tansig"],
  ]) {
    await lab.type("data.set.classes", `${classes}`);
    expect(await lab.inLab((lab) => lab.info.problem.sizes.at(-1))).toBe(outputs);
    expect((await lab.settings()).network.activations.at(-1)).toBe(activation);
    expect((await lab.inLab((lab) => lab.step(1000))).error).toBeLessThan(0.1);
  }
});

test("with the feature xy, one neuron solves XOR", async () => {
  const lab = await openPanel({ experiment: { preset: "xor", network: { hidden: [] } } });
  const wrong = async () => {
    await lab.inLab((lab) => lab.step(1000));
    return (await lab.read("metrics")).train.wrong;
  };
  expect(await wrong()).toBeGreaterThan(0);
  await lab.click("data.features.xy");
  expect(await wrong()).toBe(0);
  expect((await lab.read("weights"))[0].w[0]).toHaveLength(3);
});

test("a formula is stored as its points, and a faulty one changes nothing", async () => {
  const { page, ...lab } = await openPanel();
  await lab.pick("formula");
  const field = page.getByRole("textbox", { name: "Formula in x" });
  await field.fill("sqrt(x) + 2x");
  await lab.type("data.set.formula.from", "-1");
  await lab.type("data.set.formula.to", "4");
  await lab.type("data.set.formula.count", "6");
  await page.getByText("where the formula has no value: 1.").waitFor();
  const { data } = await lab.experiment();
  expect(data.inputs.flat()).toEqual([0, 1, 2, 3, 4]);
  expect(data.targets.flat()).toEqual([0, 3, 5.414213562, 7.732050808, 10]);

  await field.fill("sine(x)");
  await field.press("Enter");
  await page.getByRole("alert").getByText("“sine” is not known.").waitFor();
  expect((await lab.experiment()).data).toEqual(data);
});

test("test points can be hidden, and a hard boundary has flat colours", async () => {
  const { page } = await openPanel({ experiment: { preset: "circle" } });
  const plot = page.locator("bp-result > bp-plot");
  const drawn = (labels) =>
    plot.evaluate(
      ({ plot }, names) =>
        plot.series.filter((s) => names.includes(s.label)).flatMap((s) => s.x).length,
      labels,
    );
  expect([await drawn(["−1", "+1"]), await drawn(["Test"])]).toEqual([200, 40]);
  await page.getByLabel("Show test points").uncheck();
  await poll(() => drawn(["−1", "+1", "Test"])).toBe(160);

  const commonestOpacityShare = () =>
    plot.evaluate(({ plot }) => {
      const context = new OffscreenCanvas(100, 100).getContext("2d");
      const palette = {
        colors: { blue: "blue", green: "green", muted: "grey", text: "black" },
        lineWidth: 1,
      };
      plot.under({ context, palette, x: (x) => 50 + 50 * x, y: (y) => 50 - 50 * y });
      const counts = new Array(256).fill(0);
      context
        .getImageData(0, 0, 100, 100)
        .data.forEach((value, i) => (counts[value] += i % 4 === 3));
      return Math.max(...counts) / 1e4;
    });
  expect(await commonestOpacityShare()).toBeLessThan(0.3);
  await page.getByLabel("Hard boundary").check();
  await poll(commonestOpacityShare).toBeGreaterThan(0.9);
});

test("locked settings outlast a change of data, and locked data cannot be changed", async () => {
  const { page, ...lab } = await openPanel();
  const { network, training } = await lab.settings();
  await lab.inLab((lab) => lab.present({ locked: new Set(["training.lr"]) }));
  await lab.pick("moons");
  expect(await lab.settings()).toMatchObject({
    data: { name: "moons" },
    network: { ...network, activations: ["logsig", "tansig"] },
    training,
  });

  await lab.inLab((lab) =>
    lab.present({
      locked: new Set(["data.set", "data.points"]),
      hidden: new Set(["data.features"]),
    }),
  );
  expect(
    await page.locator("bp-data-gallery button:enabled, bp-data-parameters :enabled").count(),
  ).toBe(0);
  expect(await lab.control("data.points").isDisabled()).toBe(true);
  expect(await lab.control("data.features.xy").count()).toBe(0);
});
