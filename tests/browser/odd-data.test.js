// Odd numbers and odd names, through every view that shows them.
import Papa from "papaparse";
import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { driver } from "./harness.js";
import { openLab } from "./open.js";

const count = (length, item) => Array.from({ length }, (_, i) => item(i));
const viewport = { width: 1366, height: 3000 };

/** Tall, as a view off the screen shows nothing. Text drawn on a canvas is noted too. */
async function openWatched() {
  const lab = await openLab({ viewport });
  await lab.page.evaluate(() => {
    self.drawn = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      self.drawn.add(String(text));
      fillText.call(this, text, ...rest);
    };
  });
  return lab;
}

/** All text, attributes and drawn text, shadow roots included, after the next frames. */
function shown(page) {
  return page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    const within = (parent) =>
      [...parent.childNodes, ...(parent.shadowRoot?.childNodes ?? [])].flatMap((node) => {
        if (node instanceof Text) return node.data;
        // An exported function rightly mentions NaN.
        if (!node.attributes || node.matches("script, style, pre")) return [];
        return [...[...node.attributes].map(({ value }) => value), ...within(node)];
      });
    return [...within(document.body), ...(self.drawn ?? [])];
  });
}

/** Opens each tool and the report, and calls `look` once each has its content. */
async function tour({ page, ...lab }, look) {
  const tools = {
    walkthrough: () => lab.click("tool.walkthrough.all"),
    state: () => page.locator("bp-training-state canvas").first().waitFor(),
    surface: () => page.locator("bp-surface canvas").first().waitFor(),
    results: () => page.locator("#verdict").waitFor(),
    "take-away": async () => {
      await lab.click("take-away.report");
      await page.locator("bp-report canvas[width]").first().waitFor();
    },
  };
  for (const [tool, ready] of Object.entries(tools)) {
    await lab.click(`tool.${tool}`);
    await ready();
    await look(tool);
  }
  await page.keyboard.press("Escape");
  await lab.click("section.data");
  await page.locator("#verdict").waitFor();
  await look("data");
}

const tableOf = (length, cells) => ({
  columns: Object.entries(cells).map(([name, cell]) => ({ name, values: count(length, cell) })),
});

test.each([
  ["one row", 1, { a: () => 1, y: () => 2 }],
  ["constant columns", 20, { a: () => 0, b: () => 0, y: () => 0 }],
  ["1e±300", 20, { a: (i) => 1e-300 * i, y: (i) => 1e300 * Math.sin(i) }],
  ["a class of one row", 20, { a: (i) => 1e300 * i, b: (i) => i % 4, y: (i) => (i ? "p" : "q") }],
])("no view shows NaN for %s", async (_, length, cells) => {
  const { page, ...lab } = await openWatched();
  const inputs = Object.keys(cells).slice(0, -1);
  const data = { table: tableOf(length, cells), inputs, target: "y" };
  await lab.load({ data, training: { epochs: 5 } });
  await lab.train();
  const look = async (view) => {
    const odd = (await shown(page)).filter((text) => /NaN|Infinity|undefined|\[object/.test(text));
    expect(odd, view).toEqual([]);
  };
  await tour({ page, ...lab }, look);
  const panel = page.locator("bp-model-panel");
  for (const name of inputs) await panel.getByLabel(name, { exact: true }).fill("１,５e３００");
  await panel.locator("output", { hasNotText: "Fill in" }).waitFor();
  await look("a prediction");
});

const markup = (id) => `=${id}<img src=/x data-injected>"'&amp;$\\frac1$`;
const [amount, kind, label] = ["A", "K", "L"].map(markup);
const classes = [markup("C"), "__proto__", "@SUM(1)"];

async function expectInert(page) {
  expect(await page.locator("[data-injected]").count()).toBe(0);
  expect(await page.locator('a[href^="javascript"]').count()).toBe(0);
}

async function savedBy(page, button) {
  const { name, text } = await downloaded(page, () => button.click());
  expect(name).not.toMatch(/[<>"]/);
  return text;
}

/** Its cells, none of which a spreadsheet would run. */
async function csvOf(page, button) {
  const cells = Papa.parse(await savedBy(page, button), { delimiter: "," }).data.flat();
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  return cells;
}

test("markup and formulas stay text, from a spreadsheet to the grade sheet", async () => {
  const { page, ...lab } = await openWatched();
  const rows = count(45, (i) => [
    i + (i % 7) / 8,
    ["constructor", markup("V")][i % 2],
    classes[i % 3],
  ]);
  const buffer = Buffer.from(Papa.unparse([[amount, kind, label], ...rows]));
  await lab.click("section.data");
  const picker = (view) => page.locator(view).locator("input[type=file]");
  const table = { name: `${markup("F")}.csv`, mimeType: "text/csv", buffer };
  await picker("bp-open-card").setInputFiles(table);
  await lab.until((lab) => lab.info.table);
  expect(await lab.inLab(({ info }) => info.problem.outputNames)).toEqual(classes.toSorted());
  await lab.train();

  await lab.click("section.playground");
  await tour({ page, ...lab }, async (view) => {
    await expectInert(page);
    expect((await shown(page)).join(), view).toContain(amount);
    if (view !== "results") return;
    const saved = [];
    for (const menu of await page.locator("bp-save").all()) {
      await menu.getByRole("button").first().click();
      saved.push(...(await csvOf(page, menu.getByRole("button", { name: "CSV" }))));
    }
    expect(saved).toContain(`'${amount}`);
  });
  expect(await csvOf(page, lab.control("results.download"))).toContain(`'${classes[0]}`);
  await picker("bp-model-panel").setInputFiles(table);
  expect(await csvOf(page, lab.control("predict.download"))).toContain(`'${kind}`);

  await lab.click("share");
  await lab.click("share.tag");
  const snippet = page.locator("bp-share-dialog textarea");
  await expect.poll(() => snippet.inputValue()).toMatch(/^<script/);
  const tags = await snippet.evaluate(({ value }) => {
    const parsed = new DOMParser().parseFromString(`<body>${value}`, "text/html");
    return [...parsed.body.querySelectorAll("*")].map((tag) => tag.getAttribute("experiment"));
  });
  expect(tags.map(JSON.parse)).toMatchObject([null, { data: { target: [label] } }]);
  await expectInert(page);
  await lab.click("share.close");

  const [title, question, student, answer] = ["T", "Q", "S", "W"].map(markup);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await lab.click("section.classroom");
  await page.getByLabel("Title").fill(title);
  await page
    .getByLabel("Task")
    .last()
    .fill(`${markup("M")} [here](javascript:alert(1))`);
  await page.getByLabel("Questions").fill(question);
  await button("Copy link").click();
  await page.goto(await page.locator(".copied").inputValue());
  await page.getByRole("heading", { name: title }).waitFor();
  await driver(page, "bp-student").ready();
  await page.getByLabel("Your name or student number").fill(student);
  await page.locator("bp-student textarea").fill(answer);
  await page.getByText("=M<img src=/x data-injected>").waitFor();
  await expectInert(page);
  const handIn = Buffer.from(await savedBy(page, button("Download hand-in")));

  await button("Mark hand-ins").click();
  const file = { name: markup("H"), mimeType: "application/json", buffer: handIn };
  await page.locator("input[multiple]").setInputFiles(file);
  await page.getByText("1 in all").waitFor();
  const quoted = [question, student, answer, file.name].map((text) => `'${text}`);
  expect(await csvOf(page, button("Download CSV"))).toEqual(expect.arrayContaining(quoted));
  await expectInert(page);
  await button(student).click();
  await page.getByText(answer).waitFor();
  await expectInert(page);
});
