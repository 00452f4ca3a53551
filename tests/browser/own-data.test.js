import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { openLab } from "./open.js";

const fixture = (name) => `tests/fixtures/tables/${name}`;
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const lines = (header, count, row) => [header, ...Array.from({ length: count }, row)].join("\n");
const plane = lines("a,b,y", 60, (_, i) => [i % 7, i % 11, 2 * (i % 7) - (i % 11) + 0.5]);

async function openMyData(options) {
  const lab = await openLab(options);
  const { page } = lab;
  await lab.click("section.data");
  const card = page.locator("bp-open-card");
  await card.waitFor();
  const pick = (source, where = card) => where.locator("input[type=file]").setInputFiles(source);
  const summary = (text) => page.locator("#summary", { hasText: text }).waitFor();
  return {
    ...lab,
    card,
    pick,
    summary,
    async open(source, text) {
      await pick(source);
      await summary(text);
    },
    async verdict() {
      await lab.click("results.show");
      return page.locator("#verdict").innerText();
    },
    async download(id) {
      const { text } = await downloaded(page, () => lab.control(id).click());
      expect(text[0]).toBe("\ufeff");
      return Papa.parse(text.trim(), { dynamicTyping: true }).data;
    },
  };
}

function drop(target, name, text) {
  return target.evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const init = { dataTransfer, bubbles: true, composed: true, cancelable: true };
      element.dispatchEvent(new DragEvent("drop", init));
    },
    [name, text],
  );
}

test("from a spreadsheet to downloaded predictions", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(fixture("rows-to-predict.xlsx"), "9 samples, 3 inputs, 1 target");
  await page.getByRole("button", { name: "产率", exact: true }).click();
  await page.getByText("3 samples with an empty target will be predicted").waitFor();
  await lab.train();
  expect(await lab.verdict()).toMatch(/^On 1 test row/);

  const [header, ...rows] = await lab.download("predict.download");
  const cells = (names) => rows.map((row) => names.map((name) => row[header.indexOf(name)]));
  expect(cells(["编号"]).flat()).toEqual([10, 11, 12]);
  const expected = await lab.read("predict", cells(["温度", "压力", "浓度"]));
  expect(cells(["Predicted 产率"])).toEqual(expected);
  expect(cells(["Remark"]).join()).toContain("Outside the training range: 温度");
});

test("a column a class is one target, and never its own input", async () => {
  const { page, ...lab } = await openMyData();
  const flagged = (_, i) => [
    (i % 3) + i / 900,
    i % 5,
    +(i % 3 === 0),
    +(i % 3 === 1),
    +(i % 3 === 2),
  ];
  const text = `${lines("x,z,low,mid,high", 60, flagged)}\n2.01,1,,,`;
  await lab.open(file("flags.csv", text), "60 samples, 2 inputs, 3 targets");
  await lab.train();
  const [header, row] = await lab.download("predict.download");
  expect(row[header.indexOf("Predicted class")]).toBe("high");
  expect(row).toHaveLength(header.length);

  await page.getByRole("button", { name: "x", exact: true }).click();
  await lab.summary("4 inputs, 1 target");
  await page.getByRole("button", { name: "mid", exact: true }).click();
  await lab.summary("2 inputs, 1 target");
  expect(await page.getByText("gives the answer away").count()).toBe(2);
});

test("rows to predict outlast a visit to another section", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(file("plane.csv", plane), "60 samples");
  await lab.train();
  await lab.pick(file("new.csv", "a,b\n1,2\n3,4"), page.locator("bp-predict"));
  const before = await lab.download("predict.download");
  await lab.click("section.playground");
  await lab.click("section.data");
  expect(await lab.download("predict.download")).toEqual(before);
});

test("saved work opens where tables do, and a broken file says why", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(file("plane.csv", plane), "60 samples");
  const saved = JSON.stringify(await lab.experiment());
  await lab.open(fixture("rows-to-predict.xlsx"), "9 samples");
  await lab.pick(file("experiment.json", saved.slice(0, -9)));
  await lab.card.getByRole("alert").getByText(/cut/).waitFor();
  await lab.open(file("experiment.json", saved), "60 samples");
  await lab.pick("tests/fixtures/saved/model.json");
  await page.locator("bp-opened-model bp-typed-row").waitFor();
});

test("results name their rows, and agree with the downloaded samples", async () => {
  const { page, ...lab } = await openMyData();
  await drop(lab.card, "plane.csv", plane);
  await lab.summary("60 samples, 2 inputs");
  await lab.type("training.epochs", "2");
  await lab.train();
  const shown = Number(/RMSE ([\d.]+\d)/.exec(await lab.verdict())[1]);
  const tested = (await lab.download("results.download")).filter(([, set]) => set === "Test");
  const squares = tested.reduce((sum, [, , actual, own]) => sum + (actual - own) ** 2, 0);
  expect(Math.sqrt(squares / 9) / shown).toBeCloseTo(1, 2);

  await lab.click("results.train");
  await page.getByText("On 42 training rows").waitFor();
  await page.getByText("says little about new data").waitFor();
});

test("typed and dropped rows are predicted, with columns matched by name", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(file("plane.csv", plane), "60 samples");
  await lab.train();
  const panel = page.locator("bp-model-panel");
  await panel.getByLabel("a", { exact: true }).fill("3");
  await panel.getByLabel("b", { exact: true }).fill("2,5");
  expect(Number(await panel.locator("output b").innerText())).toBeCloseTo(4, 1);

  await lab.pick(file("short.csv", "a,c\n1,2\n3,4"), panel);
  await panel.getByText('The column "b" is missing').waitFor();
  await drop(panel, "new.csv", "note,B,a\n=1+1,1,5\ngap,,5\nfar,1,50");
  await panel.getByRole("heading", { name: "new.csv" }).waitFor();
  expect((await lab.download("predict.download")).slice(1)).toEqual([
    ["'=1+1", 1, 5, expect.closeTo(9.5, 1), null],
    ["gap", null, 5, null, "Not predicted: b is missing"],
    ["far", 1, 50, expect.any(Number), "Outside the training range: a"],
  ]);
});

test("a broken or oversized file leaves the work as it was", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(fixture("gbk.csv"), "12 samples");
  await lab.train();
  const before = [await lab.experiment(), await lab.read("weights")];
  const cut = readFileSync(fixture("merged-header.xlsx")).subarray(0, 3000);
  for (const [content, cause] of [
    [cut, "The workbook is damaged"],
    ["a,b\n1,2\n3,4,5\n6,7", "Row 3 has 3 cells"],
    ["Dear\nreader\nhello", "No column is left as an input"],
  ]) {
    await lab.pick(file("broken", content));
    await page.getByRole("alert").getByText(cause).waitFor();
  }
  await lab.click("table.undo");
  await lab.card.locator("bp-table-input").evaluate((input) => {
    return input.openFile(new File([new Uint8Array(51 * 2 ** 20)], "huge.csv"));
  });
  await page.getByRole("alert").getByText("limit of 50 MB").waitFor();
  await page.getByRole("heading", { name: "gbk.csv" }).waitFor();
  expect([await lab.experiment(), await lab.read("weights")]).toEqual(before);
});

test("an unclear file is corrected, and so are roles and gaps", async () => {
  const { page, ...lab } = await openMyData();
  const text = lines("p\tq\ty", 20, (_, i) => `${i + 2},250\t${i === 4 ? "?" : i % 3}\t${i * i}`);
  await lab.pick(file("unclear.txt", text));
  await page.getByText('"2,250" in A2 could have').waitFor();
  await page.getByLabel("Decimal mark").selectOption(",");
  await lab.summary("19 samples, 2 inputs");
  await page.getByRole("cell", { name: "2.25", exact: true }).waitFor();

  await page.getByText("1 sample left out").click();
  await page.getByRole("row", { name: "5 Row 6 q is missing" }).waitFor();
  await page.getByLabel("Missing inputs").selectOption("fill");
  await lab.summary("20 samples, 2 inputs");
  await page.getByLabel("Role of q").selectOption("kind");
  await lab.until(({ info }) => info.problem.inputNames.join() === "p,q=0,q=1,q=2");
  await lab.summary("20 samples");
  await page.getByLabel("Role of p").selectOption("target");
  await lab.summary("1 input, 2 targets");
  expect((await lab.train()).epoch).toBeGreaterThan(0);
});

test("Ctrl+V opens copied cells, and the table outlasts a visit to a preset", async () => {
  const { page, ...lab } = await openMyData({ permissions: ["clipboard-write"] });
  await page.evaluate((text) => navigator.clipboard.writeText(text), plane.replaceAll(",", "\t"));
  await page.keyboard.press("ControlOrMeta+v");
  await lab.summary("60 samples");
  await lab.type("network.neurons.0", "3");
  await lab.train();
  const weights = await lab.read("weights");
  await lab.load({ preset: "sine-fit" });
  await lab.click("table.back");
  await lab.summary("60 samples");
  await lab.until((lab) => lab.status.stop);
  expect(await lab.read("weights")).toEqual(weights);
});

test("a second file gives the test rows", async () => {
  const { page, ...lab } = await openMyData();
  await lab.open(file("plane.csv", plane), "60 samples");
  await page.getByRole("combobox", { name: "Test rows" }).selectOption("file");
  await lab.pick(file("test.csv", "y,b,a\n1.5,1,1\n2.5,2,2"), page.locator("bp-split-group"));
  await page.getByText("Training 51 · Validation 9 · Test 2").waitFor();
  await lab.type("data.split.validation", "50");
  await page.getByText("Training 30 · Validation 30 · Test 2").waitFor();
  expect((await lab.read("data", "test")).targets).toEqual([[1.5], [2.5]]);
  await page.getByRole("combobox", { name: "Test rows" }).selectOption("end");
  await page.getByText("Training 42 · Validation 9 · Test 9").waitFor();
});

test("a pasted MATLAB row is a series, and is continued", async () => {
  const { page, ...lab } = await openMyData();
  const wave = (t) => Math.sin(t / 2);
  await lab.click("table.paste");
  const values = Array.from({ length: 80 }, (_, t) => wave(t).toFixed(8));
  await page.getByRole("textbox").fill(`y = [${values.join(" ")}];`);
  await lab.click("table.read");
  await lab.summary("75 samples, 5 inputs");
  await lab.train();
  const [, ...rows] = await lab.download("predict.download");
  expect(rows).toEqual(rows.map((_, i) => [i + 1, expect.closeTo(wave(80 + i), 1)]));
  expect(rows).toHaveLength(10);
});

test("the penguins are classified in Chinese on a phone", async () => {
  const viewport = { width: 320, height: 700 };
  const { page, ...lab } = await openMyData({ locale: "zh-CN", viewport });
  await page.getByRole("button", { name: /^企鹅/ }).click();
  await lab.summary("333 个样本");
  await lab.train();
  const accuracy = /50 个测试样本上，准确率为 ([\d.]+)%/.exec(await lab.verdict())[1];
  expect(Number(accuracy)).toBeGreaterThanOrEqual(95);
  await page.getByRole("table", { name: "混淆矩阵" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the playground's Results tab serves any experiment", async () => {
  const { page, ...lab } = await openLab({ experiment: { preset: "two-classes" } });
  await lab.train();
  await lab.click("tool.results");
  const { wrong } = (await lab.read("metrics")).train;
  await page.getByText(`Of 200 training rows, ${(100 - wrong / 2).toFixed(1)}%`).waitFor();
});
