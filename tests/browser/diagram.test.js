import { expect, test } from "vitest";
import { openLab } from "./open.js";

const small = {
  preset: "sine-fit",
  network: {
    weights: [
      { w: [[2], [-1]], b: [-3, 1] },
      { w: [[1.5, -4]], b: [0.25] },
    ],
  },
};
const logistic = (n) => 1 / (1 + Math.exp(-n));
const neuron = (page, name) => page.locator("bp-figure").getByRole("button", { name, exact: true });
const field = (page, name) =>
  page.locator("bp-inspector").getByRole("textbox", { name, exact: true });

async function enlarged(page, heading) {
  await page.locator("bp-neuron-plot").getByRole("heading", { name: heading }).waitFor();
  return page.locator("bp-neuron-plot bp-plot").evaluate(({ plot }) => ({
    series: plot.series.map(({ x, y }) => ({ x: [...x], y: [...y] })),
    field: plot.field && [...plot.field.layers[0].values],
  }));
}

/** Half-way between two neurons, which is on the edge that joins them. */
async function between(page, ...names) {
  const [a, b] = await Promise.all(names.map((name) => neuron(page, name).boundingBox()));
  return [(a.x + a.width + b.x) / 2, (a.y + a.height / 2 + b.y + b.height / 2) / 2];
}

test("pointing at a neuron enlarges its curve, and the terms add up to the output", async () => {
  const { page, ...lab } = await openLab({ experiment: small });
  await neuron(page, "Hidden neuron 1").hover();
  const [{ x, y }] = (await enlarged(page, "Hidden neuron 1")).series;
  x.forEach((value, i) => expect(y[i]).toBeCloseTo(logistic(2 * value - 3), 12));

  await lab.click("diagram.sum");
  const [sum, first, second, bias] = (await enlarged(page, "How the neurons add up")).series;
  x.forEach((value, i) => {
    expect(second.y[i]).toBeCloseTo(-4 * logistic(1 - value), 12);
    expect(sum.y[i]).toBeCloseTo(first.y[i] + second.y[i] + bias.y[i], 12);
  });
  await lab.click("diagram.unpin");
  await page.locator("bp-neuron-plot").waitFor({ state: "detached" });
});

test("the keyboard reaches a neuron's map and its weights, and comes back", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "two-classes" } });
  const [{ w, b }] = await lab.read("weights");
  await neuron(page, "Output").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  const { field: map } = await enlarged(page, "Hidden neuron 2");
  expect(map[0]).toBeCloseTo(Math.tanh(b[1] / 2), 12);
  expect(map.at(-1)).toBeCloseTo(Math.tanh((w[1][0] + w[1][1] + b[1]) / 2), 12);

  await page.keyboard.press("Enter");
  await field(page, "Bias").fill("-2.5");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await lab.read("weights"))[0].b).toEqual([b[0], -2.5]);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await lab.read("weights"))[0].b[1]).toBe(-2.4);
  await page.keyboard.press("Escape");
  expect(await neuron(page, "Hidden neuron 2").evaluate((e) => e.matches(":focus"))).toBe(true);

  // Weights that were set before training are the starting weights from then on.
  await lab.click("transport.step");
  await lab.click("transport.reset");
  expect((await lab.read("weights"))[0]).toEqual({ w, b: [b[0], -2.4] });
});

test("an edge is read by the mouse, and a cut one stays at zero until it is reconnected", async () => {
  const { page, ...lab } = await openLab({ experiment: small });
  const place = await between(page, "Hidden neuron 2", "Output");
  await page.mouse.move(...place);
  await page.getByText("−4 · Hidden neuron 2 → Output").waitFor();
  await page.mouse.click(...place);
  const cut = page.getByRole("button", { name: "Cut the connection from Hidden neuron 2" });
  await cut.click();
  await lab.inLab((lab) => lab.step(5));
  const [trained, zero] = (await lab.read("weights"))[1].w[0];
  expect([trained === 1.5, zero]).toEqual([false, 0]);
  expect(await cut.getAttribute("aria-pressed")).toBe("true");
  await cut.click();
  await expect.poll(() => field(page, "Weight from Hidden neuron 2").inputValue()).toBe("-4");
});

test("a tap opens the weights, which a lock leaves readable only", async () => {
  const viewport = { width: 390, height: 844 };
  const { page, ...lab } = await openLab({ experiment: small, viewport, hasTouch: true });
  await neuron(page, "Output").tap();
  expect(await field(page, "Bias").inputValue()).toBe("0.25");
  await lab.inLab((lab) => lab.present({ locked: new Set(["network.weights"]) }));
  const editors = page.locator("bp-inspector .list").locator("input:enabled, button:enabled");
  await expect.poll(() => editors.count()).toBe(0);
});

test("a million weights fold into maps, in which any one can be edited", async () => {
  const { page, ...lab } = await openLab();
  await neuron(page, "Output").click();
  await lab.load({
    data: {
      inputs: [
        [0, 1, 2],
        [1, 0, 1],
      ],
      targets: [[0], [1]],
    },
    network: { hidden: [995, 995], activations: ["tansig", "tansig", "purelin"] },
    training: { method: "traingd" },
  });
  await neuron(page, "Layer 2").click();
  for (const [name, text] of [
    ["Neuron", "700"],
    ["Input", "995"],
    ["Weight from Layer 1, neuron 995", "7"],
  ]) {
    await field(page, name).fill(text);
    await field(page, name).press("Enter");
  }
  const edited = (lab) =>
    lab.read({ method: "weightVector", args: [] }).then((all) => all.indexOf(7));
  await expect.poll(() => lab.inLab(edited), { timeout: 30_000 }).toBe(995 * 4 + 699 * 996 + 994);
});
