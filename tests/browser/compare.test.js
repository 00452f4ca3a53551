import Papa from "papaparse";
import { expect, test } from "vitest";
import { createRun } from "../../web/lib";
import { patched } from "../../web/lib/experiment/patch";
import { downloaded } from "./downloaded.js";
import { openLab } from "./open.js";

const sine = {
  data: { name: "sine" },
  split: { test: 0.2 },
  network: { hidden: [5] },
  training: { method: "traingd", lr: 0.1, goal: 0.002, epochs: 300 },
};

/** Each seed's run, trained to its end outside the page. */
async function alone(experiment, patch, seeds = [1, 2, 3, 4, 5]) {
  const runs = seeds.map((seed) => createRun({ ...patched(experiment, patch), seed }));
  return (await Promise.all(runs)).map((run) => ({ ...run.train(), run }));
}
const ranked = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b);

async function openCompare(experiment) {
  const lab = await openLab({ experiment });
  const { page } = lab;
  await lab.click("tool.compare");
  await lab.type("tool.compare.seeds", "5");
  return {
    ...lab,
    order: () =>
      page
        .locator("bp-compare tbody tr")
        .evaluateAll((rows) => rows.map((row) => row.dataset.value)),
    adopter: (value) => page.locator(`tr[data-value="${value}"] button`),
    /** Races, and gives the rows of the downloaded table. */
    async race() {
      await lab.click("tool.compare.start");
      const { text } = await downloaded(page, () => lab.click("tool.compare.download"));
      const options = { header: true, dynamicTyping: true, skipEmptyLines: true };
      return Papa.parse(text, options).data;
    },
  };
}

test("the table, its file and the plots hold what the same runs give one by one", async () => {
  const { page, ...lab } = await openCompare(sine);
  const rows = await lab.race();
  expect(rows).toHaveLength(5);
  const [quickest] = rows
    .filter((row) => row["Reached the goal"] >= 3)
    .sort((a, b) => a["Epochs: median"] - b["Epochs: median"]);
  await page.getByText(`(${quickest["Training function"]}) took the fewest epochs`).waitFor();
  const plots = await page
    .locator("bp-compare bp-plot")
    .evaluateAll((all) => all.map(({ plot }) => plot.series));
  for (const row of rows) {
    const method = row["Training function"];
    const runs = await alone(sine, { training: { method } });
    const epochs = ranked(runs, "epoch");
    const reached = runs.filter(({ stop }) => stop === "goal").length;
    expect(row).toMatchObject({
      "Reached the goal": reached,
      "Epochs: least": epochs[0],
      "Epochs: lower quartile": epochs[1],
      "Epochs: median": epochs[2],
      "Epochs: upper quartile": epochs[3],
      "Final error: median": ranked(runs, "error")[2],
      "Test RMSE: median": ranked(
        runs.map(({ run }) => run.metrics().test),
        "rmse",
      )[2],
    });
    const cells = await page.locator(`tr[data-value="${method}"] .median`).allInnerTexts();
    expect(cells.slice(0, 2)).toEqual([`${reached} / 5`, `${epochs[2]}`]);

    const [byEpoch, byTime] = plots.map((series) => series.find(({ label }) => label === method));
    const medianAt = (epoch) =>
      ranked(
        runs.map(({ run }) => run.seek(epoch)),
        "error",
      )[2];
    expect(byEpoch.y).toEqual(byEpoch.x.map(medianAt));
    const seconds = row["Seconds: median"];
    if (seconds > 0)
      expect([byTime.x.at(-1), byTime.y]).toEqual([expect.closeTo(1000 * seconds), byEpoch.y]);
  }

  const errorOf = (method) =>
    rows.find((row) => row["Training function"] === method)["Final error: median"];
  const rising = (await lab.order()).sort((a, b) => errorOf(a) - errorOf(b));
  for (const expected of [rising, rising.toReversed()]) {
    await page.locator('[data-sort="error"]').click();
    expect(await lab.order()).toEqual(expected);
  }
});

test("one click adopts an entrant's best run, bit for bit", async () => {
  const lab = await openCompare(sine);
  await lab.race();
  const runs = (await alone(sine, { training: { method: "trainscg" } })).filter(
    ({ stop }) => stop === "goal",
  );
  const [best] = runs.sort((a, b) => a.epoch - b.epoch);
  await lab.adopter("trainscg").click();
  await lab.until((lab) => lab.status.stop);
  expect(await lab.read("weights")).toEqual(best.run.weights());
  expect(await lab.inLab((lab) => lab.notices)).toEqual([]);
});

test("activations, rates and sizes race too, and a list that cannot be read is refused", async () => {
  const { page, ...lab } = await openCompare(sine);
  const list = lab.control("tool.compare.values").locator("input");
  const cases = [
    ["activation", null, (name) => ({ network: { activations: [name, "purelin"] } })],
    ["rate", "0.01，1e-1 50", (lr) => ({ training: { lr } })],
    ["size", "[1 3 8]", (size) => ({ network: { hidden: [size] } })],
  ];
  for (const [subject, typed, patch] of cases) {
    await lab.choose("tool.compare.subject", subject);
    if (typed) await list.fill(typed);
    const rows = await lab.race();
    expect(rows).toHaveLength(3);
    for (const row of rows) {
      const runs = await alone(sine, patch(Object.values(row)[0]));
      expect(Number(row["Final error: median"])).toBe(ranked(runs, "error")[2]);
    }
  }
  await list.fill("2, 2.5");
  await page.getByText("“2.5” is not a whole number").waitFor();
  expect(await lab.control("tool.compare.start").isDisabled()).toBe(true);
});

test("with trainlm in the race, cross-entropy gives way to one squared loss for all", async () => {
  const classes = { preset: "three-classes", training: { epochs: 20 } };
  const { page, ...lab } = await openCompare(classes);
  const rows = await lab.race();
  await page.getByText("so all use the mean squared error").waitFor();
  const runs = await alone(classes, { training: { method: "traingd", loss: "mse" } });
  expect(rows[0]).toMatchObject({ Loss: "mse", "Final error: median": ranked(runs, "error")[2] });
});

test("a race shows its progress, and Cancel frees the workers for the next", async () => {
  const { page, ...lab } = await openCompare({
    ...sine,
    training: { goal: 0, min_grad: 0, epochs: 1e7 },
  });
  await lab.click("tool.compare.start");
  await page.waitForFunction(
    (bar) => bar.value > 0,
    await page.locator("bp-compare progress").elementHandle(),
  );
  await lab.click("tool.compare.start");
  await page.getByText("Cancelled. Those that had finished are shown.").waitFor();
  await lab.type("tool.compare.epochs", "2");
  expect((await lab.race()).map((row) => row["Epochs: most"])).toEqual([2, 2, 2, 2, 2]);
});

test("adopting a run never gets round a lock", async () => {
  const lab = await openCompare(sine);
  await lab.race();
  await lab.inLab((lab) => lab.present({ locked: new Set(["network.seed", "training.lr"]) }));
  expect(await lab.adopter("trainlm").isDisabled()).toBe(true);
  await lab.race();
  await lab.adopter("trainscg").click();
  await lab.until((lab) => lab.status.stop);
  expect(await lab.experiment()).toMatchObject({ seed: 1, training: { method: "trainscg" } });

  await lab.choose("training.method", "traingd");
  await lab.choose("tool.compare.subject", "rate");
  await lab.race();
  expect(await lab.adopter("1").isDisabled()).toBe(true);
});
