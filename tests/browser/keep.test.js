import { describe, expect, test } from "vitest";
import { createRun } from "../../web/lib";
import { exerciseFormat } from "../../web/lib/classroom/documents";
import { packLink, unpackLink } from "../../web/lib/link";
import { experimentFormat } from "../../web/lib/saved";
import { downloaded } from "./downloaded.js";
import { driver } from "./harness.js";
import { openLab, openPage } from "./open.js";
import { ownTable } from "./own-table.js";

const linkTo = (experiment) => packLink(experimentFormat, experiment);
const inAddress = (page) => unpackLink(experimentFormat, page.url());
const notice = (page) => page.locator("bp-keep-notice [role=alert]");

/** Waits until the address has caught up with the lab's epoch. */
async function kept({ page, status }) {
  const { epoch } = await status();
  await page.waitForFunction((epoch) => history.state?.epoch === epoch, epoch);
}

async function reload({ page, until }) {
  await page.reload();
  await until((lab) => lab.info && lab.status.epoch === history.state.epoch && !lab.playing);
}

describe("the address", () => {
  test("gives the same bits in a new browser and in Node, edits and drawn points included", async () => {
    const first = await openLab();
    expect(first.page.url()).toBe(first.site);
    await first.inLab(async (lab) => {
      await lab.step(40);
      await lab.change({ training: { lr: 0.1 + 0.2 } });
      await lab.change({ weight: { layer: 0, neuron: 1, input: "bias" }, value: -1 / 3 });
      await lab.step(5);
      await lab.change({ points: { erase: [2], inputs: [[Math.E]], targets: [[0.9]] } });
      await lab.step(30);
    });
    await expect.poll(async () => (await inAddress(first.page))?.epoch).toBe(75);
    const weights = await first.read("weights");

    const second = await openLab({ path: new URL(first.page.url()).hash });
    await second.until((lab) => lab.status.epoch === 75);
    expect(await second.read("weights")).toEqual(weights);
    const run = await createRun(await inAddress(first.page));
    run.seek(75);
    expect(run.weights()).toEqual(weights);
  });

  test("follows back and forward", async () => {
    const { page, ...lab } = await openLab();
    const state = () => lab.inLab((lab) => [lab.info.settings.training.method, lab.status.epoch]);
    await lab.inLab((lab) => lab.step(20));
    await expect.poll(async () => (await inAddress(page))?.epoch).toBe(20);
    await lab.choose("training.method", "trainrp");
    await expect.poll(async () => (await inAddress(page)).training?.method).toBe("trainrp");

    await page.goBack();
    await expect.poll(state).toEqual(["traingdm", 20]);
    await page.goBack();
    await expect.poll(state).toEqual(["traingdm", 0]);
    await page.goForward();
    await expect.poll(state).toEqual(["traingdm", 20]);
    await page.goForward();
    await expect.poll(state).toEqual(["trainrp", 0]);
  });

  test("keeps the epoch across a reload in the middle of training", async () => {
    const experiment = { preset: "sine-fit", training: { goal: 0, epochs: 1e9 } };
    const { page, ...lab } = await openLab({ experiment });
    await lab.click("transport.train");
    await page.waitForFunction(() => history.state?.epoch > 100);
    await reload({ page, ...lab });
    expect((await lab.status()).epoch).toBeGreaterThan(100);
  });

  test.each([
    ["cut short", (link) => link.slice(0, -9), /cut short/],
    ["changed", (link) => link.toLowerCase(), /changed on its way/],
    ["newer", () => linkTo({ version: 2 }), /format version 2/],
    ["wrong", () => linkTo({ preset: "<b>x</b>" }), /preset: .*"<b>x<\/b>"/],
    ["another browser's", () => "#work=1.2", /does not hold/],
  ])("of a link that is %s says so and stays as it is", async (_, spoil, cause) => {
    const path = await spoil(await linkTo({ preset: "two-classes" }));
    const { page, site, experiment } = await openLab({ path });
    await expect.poll(() => notice(page).textContent()).toMatch(cause);
    expect(await experiment()).toMatchObject({ preset: "sine-fit" });
    expect(page.url()).toBe(site + path);
  });

  test("is left alone by an embed, as is storage", async () => {
    const { page, site } = await openPage();
    const body = '<backprop-lab></backprop-lab><script src="backprop-lab.js"></script>';
    await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
    const address = `${site}host.html${await linkTo({ preset: "two-classes" })}`;
    await page.goto(address);
    const lab = driver(page);
    await lab.ready();
    expect(await lab.experiment()).toMatchObject({ preset: "sine-fit" });
    await lab.load(ownTable);
    await lab.train();
    expect(page.url()).toBe(address);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
});

describe("a link with much work in it", () => {
  test("can be paused on the way to its epoch", async () => {
    const training = { goal: 0, min_grad: 0, epochs: 1e9 };
    const path = await linkTo({ preset: "sine-fit", training, epoch: 1e9 });
    const lab = await openLab({ path: `${path}&tool=surface&section=data` });
    await lab.until((lab) => lab.playing && lab.status.epoch > 0);
    const shown = await lab.inLab(({ presentation: { section, tool } }) => [section, tool]);
    expect(shown).toEqual(["playground", null]);
    await lab.click("transport.train");
    expect(await lab.inLab((lab) => lab.playing)).toBe(false);
    expect((await lab.status()).epoch).toBeLessThan(1e9);
  });

  test("asks first when even opening it is slow", async () => {
    const heavy = { data: { name: "half-sine" }, network: { hidden: [500, 500] } };
    const { page, ...lab } = await openLab({ path: await linkTo(heavy) });
    await expect.poll(() => notice(page).textContent()).toMatch(/very large/);
    expect(await lab.experiment()).toMatchObject({ preset: "sine-fit" });
    await lab.click("keep.action");
    await lab.until((lab) => lab.info.problem.sizes[1] === 500);
  });

  const classes = Array.from({ length: 500 }, (_, i) => i);
  const network = { hidden: [500] };
  const labelled = { inputs: classes.map((i) => [i]), targets: classes.map(String) };
  const columns = ["x", "y"].map((name) => ({ name, values: classes }));
  const coded = { table: { columns }, target: "y", task: "classification" };

  test.each([
    ["many classes", "", labelled],
    ["a figure's address, outside its frame", "embed.html", coded],
  ])("asks first for %s", async (_, file, data) => {
    const { page, site } = await openPage();
    await page.goto(site + file + (await linkTo({ data, network })));
    await notice(page).getByText("very large").waitFor();
  });

  test("asks first for an exercise that is slow to open", async () => {
    const experiment = { data: { name: "half-sine" }, network: { hidden: [500, 500] } };
    const { page } = await openLab({ path: await packLink(exerciseFormat, { experiment }) });
    await page.getByRole("button", { name: "Open it anyway" }).click();
    await driver(page, "bp-student").until((lab) => lab.info?.problem.sizes[1] === 500);
  });
});

describe("the user's own table", () => {
  async function trainedTable(options) {
    const lab = await openLab(options);
    await lab.load(ownTable);
    await lab.train();
    await kept(lab);
    return { ...lab, weights: await lab.read("weights") };
  }

  test("stays out of the address and the history, and survives a reload", async () => {
    const lab = await trainedTable();
    const entries = await lab.page.evaluate(() => navigation.entries().map(({ url }) => url));
    for (const url of entries) expect(new URL(url).hash).toMatch(/^(#work=\d+\.\d+)?$/);
    await reload(lab);
    expect(await lab.read("weights")).toEqual(lab.weights);
  });

  test("is not changed by a second tab", async () => {
    const lab = await trainedTable();
    const page = await lab.page.context().newPage();
    await page.goto(lab.page.url());
    const other = { page, ...driver(page) };
    await other.until((lab) => lab.status.stop && !lab.playing);
    await other.inLab((lab) => lab.edit({ seed: 9 }));
    await kept(other);

    await reload(lab);
    expect(await lab.read("weights")).toEqual(lab.weights);
    await reload(other);
    expect(await other.experiment()).toMatchObject({ seed: 9, data: ownTable.data });
  });

  test("is not trained again on the way back from a lesson", async () => {
    const { page, ...lab } = await trainedTable();
    const before = await lab.element.evaluateHandle((host) => host.lab.info);
    await lab.click("section.lessons");
    await page.waitForURL(/lesson=/);
    await page.goBack();
    await page.locator("bp-playground").waitFor();
    await lab.inLab((lab) => lab.step(0));
    expect(await lab.inLab((lab, info) => lab.info === info, before)).toBe(true);
    expect(await lab.read("weights")).toEqual(lab.weights);
  });

  test("is listed on a later visit, to open or remove", async () => {
    const { page, ...lab } = await trainedTable();
    await page.goto(lab.site);
    await lab.ready();
    await lab.click("tool.take-away");
    await lab.click("kept.open");
    await lab.until((lab) => lab.status.stop);
    expect(await lab.read("weights")).toEqual(lab.weights);

    await lab.inLab((lab) => lab.present({ tool: "take-away" }));
    await lab.click("kept.remove");
    await lab.click("kept.remove");
    await page.locator("bp-kept-list li").waitFor({ state: "detached" });

    // The table is still open, and more work on it does not bring it back.
    await lab.click("transport.reset");
    await kept({ page, ...lab });
    await page.reload();
    await notice(page).getByText("does not hold").waitFor();
  });

  test("keeps its file's name across reloads and in the list, and out of the experiment", async () => {
    const { page, ...lab } = await openLab({ path: "#section=data" });
    const heading = page.locator("bp-open-card").getByRole("heading", { name: "clean.csv" });
    const picker = page.locator("bp-open-card input[type=file]");
    await picker.setInputFiles("tests/fixtures/tables/clean.csv");
    await heading.waitFor();
    await page.waitForURL(/work=/);
    // The second load reads what the first has stored.
    for (const seed of [2, 3]) {
      await reload({ page, ...lab });
      await heading.waitFor();
      const before = page.url();
      await lab.inLab((lab, seed) => lab.edit({ seed }), seed);
      await page.waitForURL((url) => url.href !== before);
    }
    expect(JSON.stringify(await lab.experiment())).not.toContain("clean.csv");

    await page.goto(lab.site);
    await lab.click("section.data");
    await page.locator("bp-kept-list li", { hasText: "clean.csv" }).waitFor();
  });

  const storageFaults = {
    working: "",
    full: 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }',
    denied: 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }',
  };

  test.each(Object.keys(storageFaults))(
    "outlasts a link opened over it, with storage %s",
    async (how) => {
      const { page, ...lab } = await openLab();
      await page.evaluate(`${storageFaults[how]}; undefined`);
      await lab.load(ownTable);
      await lab.train();
      await kept({ page, ...lab });
      const weights = await lab.read("weights");

      await page.goto(lab.site + (await linkTo({ preset: "two-classes" })));
      await lab.until((lab) => lab.experiment.preset === "two-classes");
      await page.goBack();
      await lab.until((lab) => lab.experiment.data && lab.status.stop);
      expect(await lab.read("weights")).toEqual(weights);

      const warnsOnLeaving = () =>
        page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
      expect(await warnsOnLeaving()).toBe(how !== "working");
      if (how === "working") return;
      expect(await notice(page).textContent()).toMatch(/will not survive a reload/);
      const { text } = await downloaded(page, () => lab.click("keep.action"));
      expect(JSON.parse(text)).toEqual(await lab.experiment());
      expect(await warnsOnLeaving()).toBe(false);
    },
  );
});
