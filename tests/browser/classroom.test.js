import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { driver } from "./harness.js";
import { openLab, openPage } from "./open.js";

const experiment = {
  data: { name: "circle" },
  split: { validation: 0, test: 0.3 },
  network: { hidden: [1] },
  training: { method: "trainscg", epochs: 150 },
};
const fixture = (kind) => `tests/fixtures/saved/${kind}-1.json`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const upload = (name, content) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
});

async function savedBy(page, button) {
  return (await downloaded(page, () => press(page, button))).text;
}

async function studentLab(page) {
  const lab = driver(page, "bp-student");
  await page.getByLabel("Your name or student number").waitFor();
  await lab.ready();
  return lab;
}

async function sheetOf(page, count) {
  await page.getByText(`${count} in all`).waitFor();
  const csv = await savedBy(page, "Download CSV");
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  return Object.fromEntries(data.map((row) => [row.File, row]));
}

test("an exercise is set, solved in another profile, and marked; cheats are caught", async () => {
  const { page: teacher } = await openLab({ experiment });
  await press(teacher, "Classroom");
  await teacher.getByLabel("Title").fill("Circle");
  await teacher
    .getByLabel("Task")
    .fill("**Few** neurons. <img src=/x onerror=alert(1)> ![picture](/y)");
  await teacher.getByLabel("Questions").fill("Why is one neuron too few?\n");
  for (let i = 0; i < 3; i++) await press(teacher, "Add a goal");
  await teacher.getByText("What students may change").click();
  await teacher.getByLabel("Training function: Locked").check();
  await teacher.getByLabel("Error goal: Hidden").check();
  await teacher.reload();
  await press(teacher, "Copy link");
  const link = await teacher.locator(".copied").inputValue();
  await teacher.getByText("its link works only here").waitFor();
  const exercise = await savedBy(teacher, "Download file");
  expect(JSON.parse(exercise)).toMatchObject({
    title: "Circle",
    experiment,
    goals: [
      { measure: "test.accuracy", min: 0.95 },
      { measure: "neurons", max: 4 },
      { measure: "epochs", max: 200 },
    ],
  });

  const { page } = await openPage();
  await page.goto(link);
  let lab = await studentLab(page);
  await page.getByText("<img src=/x onerror=alert(1)> picture").waitFor();
  expect(await lab.control("training.method").locator("select").isDisabled()).toBe(true);
  expect(await lab.control("network.seed").isDisabled()).toBe(true);
  expect(await lab.control("training.goal").isVisible()).toBe(false);
  await press(page, "Download hand-in");
  await page.getByText("Type your name or student number first.").waitFor();
  await page.getByLabel("Your name or student number").fill("=李雷");
  await page.getByLabel("Why is one neuron too few?").fill("It draws one line.");
  await lab.train();
  const lazy = JSON.parse(await savedBy(page, "Download hand-in"));
  await lab.type("network.neurons.0", "4");
  const status = await lab.train();
  await page.getByText("Every goal is met.").waitFor();
  const text = await savedBy(page, "Download hand-in");

  await page.reload();
  lab = await studentLab(page);
  await expect.poll(lab.status).toEqual(status);
  expect(JSON.parse(await savedBy(page, "Download hand-in"))).toEqual(JSON.parse(text));
  await press(page, "Copy as text");
  const copied = await page.locator(".copied").inputValue();

  const honest = JSON.parse(text);
  const forged = (base, edit) => {
    const copy = structuredClone(base);
    edit(copy);
    return copy;
  };
  const files = {
    honest: text,
    results: forged(lazy, ({ result }) => (result.figures["test.accuracy"] = 1)),
    weights: forged(honest, ({ experiment: own, result }) => {
      own.network.weights = result.weights;
      own.epoch = 0;
    }),
    split: forged(lazy, ({ experiment: own }) => (own.split = { test: [0] })),
    engine: forged(lazy, ({ experiment: own, result }) => {
      own.engine = 99;
      result.figures["test.accuracy"] = 1;
    }),
    locks: forged(honest, ({ experiment: own }) => (own.training.method = "trainrp")),
    goals: forged(lazy, ({ exercise: own }) => (own.goals[0].min = 0)),
    empty: "",
  };
  await press(teacher, "Mark hand-ins");
  const exerciseInput = teacher.locator("bp-exercise-opener input[type=file]");
  const handInInput = teacher.locator("input[multiple]");
  await handInInput.setInputFiles(Object.entries(files).map((file) => upload(...file)));
  await exerciseInput.setInputFiles(upload("exercise.json", exercise));
  await teacher.getByText("Goals and locks come from “Circle”.").waitFor();
  await teacher.getByLabel("or paste hand-ins").fill(`Mine: ${copied} Thanks!`);

  const sheet = await sheetOf(teacher, 9);
  const accuracy = "Test accuracy at least 95%";
  const passed = { Student: "'=李雷", Result: "passed", Locks: "kept", Replay: "agrees" };
  const failed = { Result: "not passed", [accuracy]: "not met" };
  expect(sheet).toMatchObject({
    honest: { ...passed, "Why is one neuron too few?": "It draws one line." },
    "Pasted 9": { ...passed, "Identical runs": sheet.honest["Identical runs"] },
    results: { ...failed, Replay: "differs" },
    weights: { ...failed, Locks: "broken: Editing weights" },
    split: { Result: "not passed", Locks: "broken: Split" },
    engine: { ...failed, Replay: "unverified", Notes: expect.stringContaining("accuracy 100%") },
    locks: { Result: "not passed", Locks: "broken: Training function" },
    goals: { ...failed, Notes: expect.stringContaining("other goals") },
    empty: { Result: "not marked", Notes: "The file is empty." },
  });

  await teacher.getByRole("row", { name: "honest" }).getByRole("button").click();
  await teacher.getByText("It draws one line.").waitFor();
  const opened = driver(teacher, "bp-student-run");
  await expect.poll(opened.status).toEqual(status);
  expect(await opened.read("weights")).toEqual(honest.result.weights);
  expect(await driver(teacher).experiment()).toMatchObject(experiment);
});

test("an endless hand-in gets its row, and the rest are marked", async () => {
  const { page } = await openLab({ path: "#classroom=mark" });
  const good = await readFile(fixture("hand-in"), "utf8");
  const endless = JSON.parse(good);
  endless.exercise.controls = {};
  const training = { method: "traingd", epochs: 1e9, min_grad: 0, max_fail: 0 };
  Object.assign(endless.experiment, { training, epoch: 1e9, changes: [] });
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const dropped = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dropped.items.add(new File([text], name));
      return dropped;
    },
    { a: JSON.stringify(endless), b: good },
  );
  await page.getByText("or drop them here").dispatchEvent("drop", { dataTransfer });
  expect(await sheetOf(page, 2)).toMatchObject({
    a: { Result: "not marked", Notes: expect.stringContaining("did not finish within 5 s") },
    b: { Result: "passed" },
  });
});

test("an exercise from a file survives a reload, warns of broken locks, and can be cleared", async () => {
  const { page } = await openLab({ path: "#classroom=do" });
  await page.locator("bp-exercise-opener input[type=file]").setInputFiles(fixture("exercise"));
  await studentLab(page);
  const name = page.getByLabel("Your name or student number");
  await name.fill("Han Meimei");
  await savedBy(page, "Download hand-in");
  await page.reload();
  const lab = await studentLab(page);
  expect(await name.inputValue()).toBe("Han Meimei");

  await lab.inLab((own) => own.edit({ training: { method: "traingd" } }));
  await page.getByText("would not pass: Training function").waitFor();
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear my work");
  await page.getByText("would not pass").waitFor({ state: "detached" });
  expect(await name.inputValue()).toBe("");
});

test("with all settings locked, no control for one is left to use", async () => {
  const { page } = await openLab({ path: "#classroom=do" });
  const controls = { "data.scale": "locked", network: "locked", training: "locked" };
  const file = upload("all.json", { kind: "exercise", version: 1, controls, experiment });
  await page.locator("bp-exercise-opener input[type=file]").setInputFiles(file);
  const lab = await studentLab(page);
  await lab.control("data.open").click();
  await lab.control("data.set").locator("button").first().waitFor();
  const groups = ["data", "network", "training"].map((group) => `[data-control^="${group}."]`);
  const settings = lab.element.locator(groups.join());
  const usable = settings.and(page.locator(":enabled")).or(settings.locator(":enabled"));
  const ids = await usable.evaluateAll((all) => all.map((each) => each.dataset.control));
  expect(await settings.count()).toBeGreaterThan(15);
  expect(ids).toEqual(["data.open"]);
});

test("in the single file, the address follows a student in and out of an exercise", async () => {
  const { page } = await openPage();
  await page.goto(`${pathToFileURL("dist/backprop-lab.html")}#classroom=do`);
  await page.locator("bp-exercise-opener input[type=file]").setInputFiles(fixture("exercise"));
  await page.getByLabel("Why is one neuron too few?").fill("It bends once.");
  await press(page, "Playground");
  await expect.poll(() => page.url()).not.toContain("classroom=");
  expect(await driver(page).inLab((lab) => lab.isOpen("training.method"))).toBe(true);
  await press(page, "Classroom");
  await studentLab(page);
  await page.reload();
  expect(await page.getByLabel("Why is one neuron too few?").inputValue()).toBe("It bends once.");
});

test("a link that was cut short says so", async () => {
  const { page } = await openLab({ path: "#exercise=500.H4sI" });
  await page.getByRole("alert").getByText("cut short").waitFor();
});

test("an exercise that is open in two tabs keeps what is typed in each", async () => {
  const { page: first } = await openLab({ path: "#classroom=do" });
  await first.locator("bp-exercise-opener input[type=file]").setInputFiles(fixture("exercise"));
  await studentLab(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await studentLab(second);
  const answerIn = (page) => page.locator("bp-student textarea").first();
  await answerIn(first).fill("A long answer.");
  await expect.poll(() => answerIn(second).inputValue()).toBe("A long answer.");
  await second.getByLabel("Your name or student number").fill("Han Meimei");
  await savedBy(second, "Download hand-in");
  await first.reload();
  await studentLab(first);
  const handIn = JSON.parse(await savedBy(first, "Download hand-in"));
  expect(handIn).toMatchObject({ student: "Han Meimei", answers: ["A long answer."] });
});

test("where storage is denied, a student is told so and can still hand in", async () => {
  const { page, site } = await openPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto(`${site}#classroom=do`);
  await page.locator("bp-exercise-opener input[type=file]").setInputFiles(fixture("exercise"));
  await studentLab(page);
  await page.getByLabel("Your name or student number").fill("Han Meimei");
  await page.getByText("not keeping your work").waitFor();
  expect(JSON.parse(await savedBy(page, "Download hand-in")).student).toBe("Han Meimei");
});

test("a name typed after training does not hand in the untrained run", async () => {
  const { page } = await openLab({ experiment });
  await press(page, "Classroom");
  await press(page, "Try it");
  const lab = await studentLab(page);
  await lab.train();
  await press(page, "Download hand-in");
  await page.keyboard.type("Han Meimei");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await press(page, "Download hand-in");
  await page.getByText("Train again before you hand in.").waitFor();
  const { epoch } = await lab.train();
  expect(JSON.parse(await savedBy(page, "Download hand-in")).experiment.epoch).toBe(epoch);
  expect(downloads).toHaveLength(1);
});

test("what is typed just before a reload is kept", async () => {
  const { page } = await openLab({ path: "#classroom=set" });
  const title = page.getByLabel("Title");
  for (const text of ["Sine", "Circle", "Spirals", "Moons", "Blobs", "Step"]) {
    const reloaded = page.waitForEvent("load");
    await title.evaluate((field, text) => {
      for (let length = 1; length <= text.length; length++) {
        field.value = text.slice(0, length);
        field.dispatchEvent(new Event("input"));
      }
      location.reload();
    }, text);
    await reloaded;
    expect(await title.inputValue()).toBe(text);
  }
});
