import { expect, test } from "vitest";
import { createRun } from "../../web/lib";
import { openLab } from "./open.js";
import { pixelOf } from "./pad.js";

// One linear neuron on t = 2x − 1: its error and gradient are known in closed form.
const xs = [-1, 0, 1, 2];
const mean = (term) => xs.reduce((sum, x) => sum + term(x), 0) / xs.length;
const miss = (w, b, x) => w * x + b - (2 * x - 1);
const errorAt = (w, b) => mean((x) => miss(w, b, x) ** 2);
const stepFrom = ([w, b]) => [
  w - 0.1 * mean((x) => 2 * miss(w, b, x) * x),
  b - 0.1 * mean((x) => 2 * miss(w, b, x)),
];
const line = {
  data: { inputs: xs.map((x) => [x]), targets: xs.map((x) => [2 * x - 1]) },
  split: {},
  scale: "none",
  network: { hidden: [], activations: ["purelin"], weights: [{ w: [[-1]], b: [2] }] },
  training: { method: "traingd", lr: 0.1, goal: 1e-6 },
};
const close = (values) => values.map((value) => expect.closeTo(value, 9));
const poll = (read) => expect.poll(read, { timeout: 60_000 });

async function openSurface(experiment) {
  const lab = await openLab({ experiment, reducedMotion: "reduce" });
  const { page } = lab;
  await lab.click("tool.surface");
  const shown = async () => {
    await page.locator("bp-surface .map[aria-busy=false]").waitFor();
    return page.locator("bp-surface bp-plot").evaluate(({ plot: { field, series } }) => ({
      ...field,
      values: [...field.layers[0].values],
      paths: Object.fromEntries(
        series
          .filter(({ line }) => line)
          .map(({ label, x, y }) => [label || "own", x.map((w, i) => [w, y[i]])]),
      ),
    }));
  };
  const startAt = async (place) => {
    await shown();
    await page.mouse.click(...(await pixelOf(page.locator("bp-surface bp-pad"), place)));
    await page.locator("bp-surface table[aria-busy=false]").waitFor();
    return (await shown()).paths;
  };
  return { ...lab, shown, startAt };
}

const at = ({ from, to, count }, i) => from + ((to - from) * i) / (count - 1);

test("a single neuron's surface is exact, and its own path follows training and rewinding", async () => {
  const { page, ...lab } = await openSurface(line);
  const { x, y, values } = await lab.shown();
  await page.getByText("this is its whole error surface").waitFor();
  expect(values).toHaveLength(100 * 100);
  const faults = values.map(
    (value, i) => value - errorAt(at(x, i % 100), at(y, Math.floor(i / 100))),
  );
  expect(Math.max(...faults.map(Math.abs))).toBeLessThan(1e-10);
  expect([x.from < -1, x.to > 2, y.from < -1, y.to > 2]).toEqual([true, true, true, true]);

  const path = [[-1, 2]];
  while (path.length <= 5) path.push(stepFrom(path.at(-1)));
  await lab.inLab((lab) => lab.step(5));
  await poll(async () => (await lab.shown()).paths.own).toEqual(path.map(close));
  await lab.inLab((lab) => lab.seek(2));
  await poll(async () => (await lab.shown()).paths.own).toEqual(path.slice(0, 3).map(close));
});

test("a click sends each method down from there, and the network can start there too", async () => {
  const { page, ...lab } = await openSurface(line);
  const { traingd, traincgf, trainlm, adam } = await lab.startAt([4, 3]);
  const [start] = traingd;
  expect(start).toEqual([expect.closeTo(4, 1), expect.closeTo(3, 1)]);
  expect(traingd.slice(1)).toEqual(traingd.slice(0, -1).map(stepFrom).map(close));
  // Adam's first step is the rate, against the gradient's sign.
  expect(adam[1]).toEqual(start.map((value) => expect.closeTo(value - 0.1, 6)));
  for (const path of [traincgf, trainlm]) {
    expect(path[0]).toEqual(start);
    expect(path.length).toBeLessThan(8);
    expect(errorAt(...path.at(-1))).toBeLessThanOrEqual(1e-6);
  }
  const cells = await page.locator('[data-method="traingd"] td').allInnerTexts();
  expect([cells[1], cells[3]]).toEqual([`${traingd.length - 1}`, "Goal reached"]);

  await lab.click("network.weights.start");
  expect(await lab.read("weights")).toEqual([{ w: [[start[0]]], b: [start[1]] }]);
});

test("a larger network gives a slice through its present weights, over any two", async () => {
  const { page, ...lab } = await openSurface({ preset: "sine-fit" });
  await page.getByRole("heading", { name: "Slice of the error surface" }).waitFor();
  await lab.inLab((lab) => lab.step(50));
  await lab.choose("tool.surface.y.neuron", "2");
  await lab.choose("tool.surface.y.input", "1");
  const weights = await lab.read("weights");
  const errorWith = async (across, up) => {
    [weights[0].w[0][0], weights[1].w[0][1]] = [across, up];
    return (await createRun({ preset: "sine-fit", network: { weights } })).status().error;
  };
  const { x, y, values } = await lab.shown();
  expect(values[73 * 100 + 12]).toBeCloseTo(await errorWith(at(x, 12), at(y, 73)), 9);

  // The error shown at the end is that of these two weights alone having moved.
  const { trainlm } = await lab.startAt([at(x, 30), at(y, 60)]);
  const shown = await page.locator('[data-method="trainlm"] td').nth(2).innerText();
  expect(Number(shown.replace("−", "-")) / (await errorWith(...trainlm.at(-1)))).toBeCloseTo(1, 2);
  expect((await lab.status()).epoch).toBe(50);
});

test("a method that diverges is reported, and the keyboard can pick the start", async () => {
  const { page, ...lab } = await openSurface(line);
  await lab.shown();
  await lab.type("tool.surface.rate", "1000");
  await page.locator("bp-surface").getByRole("application").press("Enter");
  await page.locator('[data-method="traingd"]').getByText("Diverged").waitFor();
  const { x, y, paths } = await lab.shown();
  expect(paths.traingd[0]).toEqual([x, y].map((axis) => expect.closeTo(at(axis, 49.5), 1)));
  expect(await page.locator("bp-surface table").innerText()).not.toMatch(/NaN|Infinity/);
});
