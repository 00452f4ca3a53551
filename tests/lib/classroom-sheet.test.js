import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { exerciseFormat, parseExercise } from "../../web/lib/classroom/documents";
import { describeGoal } from "../../web/lib/classroom/goal-texts";
import { checkGoal, factsOf } from "../../web/lib/classroom/goals";
import { sheetCsv, sheetLines } from "../../web/lib/classroom/sheet";
import { studentSeed } from "../../web/lib/classroom/student-seed";
import { readSaved, stamped, writeSaved } from "../../web/lib/saved";
import { callIn, shellIn } from "./support/command";
import { codeBlocks } from "./support/docs";
import { engine, exercise, handIn, mark, textOf } from "./support/classroom";
import { scratchFolder } from "./support/folder";

const solvedBy = (student) => handIn({ network: { hidden: [4] } }, undefined, exercise, student);
const records = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

async function sheetOf(handIns, teachers) {
  const rows = await Promise.all(handIns.map((made) => mark(made, teachers)));
  return records(sheetCsv(sheetLines(rows, "en"), "en"));
}

test("a student's seed ignores spacing, case and width, and never changes", () => {
  for (const name of [" li  LEI ", "ＬｉＬｅｉ", "Li\u3000Lei\u200b"]) {
    expect(studentSeed(name)).toBe(studentSeed("Li Lei"));
  }
  // The published 64-bit FNV-1a of "foobar".
  expect(studentSeed("foobar")).toBe(Number(0x85944171f73967e8n % 10n ** 9n));
  const numbers = Array.from({ length: 500 }, (_, i) => studentSeed(String(20260000 + i)));
  expect(new Set(numbers).size).toBe(500);
});

test("goals include their bounds, and a figure that the run lacks meets none", () => {
  const run = engine.createRun({ preset: "sine-fit" });
  run.step(5);
  const goals = [
    { measure: "epochs", min: 5, max: 5 },
    { measure: "neurons", max: 1 },
    { measure: "test.rmse", max: 1e9 },
    { measure: "train.accuracy", min: 0 },
    { measure: "stop", is: "goal" },
  ];
  const results = goals.map((goal) => checkGoal(goal, factsOf(run)));
  expect(results.map(({ value, met }) => [value, met])).toEqual([
    [5, true],
    [2, false],
    ...Array(3).fill([null, false]),
  ]);
  const accuracy = { measure: "test.accuracy", min: 0.57 };
  expect(describeGoal(accuracy, "en")).toBe("Test accuracy at least 57%");
  expect(describeGoal(accuracy, "zh")).toBe("测试集准确率不低于 57%");
});

test.each([
  [{ controls: { "trainig.lr": "locked" } }, "controls.trainig.lr"],
  [{ goals: [{ measure: "epochs" }] }, "goals[0]"],
  [{ task: "x".repeat(20_001) }, "task: expected at most 20000 characters"],
])("a faulty exercise is refused by field", (fault, message) => {
  expect(() => parseExercise(stamped(exerciseFormat, { ...exercise, ...fault }))).toThrow(message);
});

test("the exercise in the docs can be solved, and is not solved already", async () => {
  const [text] = codeBlocks("docs/classroom-files.md", "json");
  const example = parseExercise(readSaved(exerciseFormat, text));
  const passes = async (patch) =>
    (await mark(handIn(patch, undefined, example), example)).mark.passed;
  expect([await passes({}), await passes({ network: { hidden: [4] } })]).toEqual([false, true]);
});

describe("the sheet", () => {
  test("points out identical runs, a renamed copy among them", async () => {
    const original = solvedBy("A");
    const sheet = await sheetOf([original, solvedBy("B"), { ...original, student: "C" }]);
    const group = "group 1 (2 files)";
    expect(sheet.map((row) => row["Identical runs"])).toEqual([group, "", group]);
  });

  test("keeps names and answers as text", async () => {
    const names = ["=1+1", "@SUM(A1)", "007", "202612345678901", "3-12", '李雷, "Lee"', "20260001"];
    const sheet = await sheetOf(names.map((name) => ({ ...solvedBy(name), answers: ["=A1"] })));
    const escaped = names.map((name, i) => (i < 5 ? `'${name}` : name));
    expect(sheet.map((row) => row.Student)).toEqual(escaped);
    expect(sheet[0][exercise.questions[0]]).toBe("'=A1");
  });

  test("shows another engine's claim beside the new run", async () => {
    const made = handIn();
    made.experiment.engine = 999;
    made.result.figures["test.rmse"] = 0.001;
    const [row] = await sheetOf([made]);
    expect(row).toMatchObject({ Replay: "unverified", "Test RMSE at most 0.05": "not met" });
    expect(row.Notes).toMatch(/engine version 999.*unverified: Test RMSE 0.001/);
  });

  test("without the teacher's file, points out rules that differ from the rest", async () => {
    const loose = handIn({}, undefined, { ...exercise, goals: [] }, "C");
    const sheet = await sheetOf([solvedBy("A"), solvedBy("B"), loose], null);
    expect(sheet.map((row) => row.Notes.includes("most of the batch"))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("backprop-lab grade", () => {
  const folder = scratchFolder();
  const grade = (...args) => callIn(".", "grade", ...args);

  test("gives each bad file its own row and marks the rest", () => {
    const good = textOf(solvedBy("A"));
    const endless = (network, training) => {
      const made = handIn();
      Object.assign(made.experiment, { network, training, epoch: 1e9 });
      return textOf(made);
    };
    const never = { epochs: 1e9, min_grad: 0, max_fail: 0 };
    const files = {
      "1-empty": ["", /empty/],
      "2-cut": [good.slice(0, 900), /cut off/],
      "3-foreign": ["%PDF-1.7", /not a Backprop Lab hand-in/],
      "4-exercise": [writeSaved(exerciseFormat, exercise), /kind "exercise"/],
      "5-newer": [good.replace('"version": 1', '"version": 2'), /format version 2/],
      "6-endless": [endless({}, { ...never, method: "traingd" }), /within 2 s/],
      "7-invalid": [endless({ hidden: [-1] }, {}), /network.hidden\[0\]/],
      "8-good": [good, /other goals, locks or settings than yours/],
    };
    const batch = join(folder, "batch");
    mkdirSync(batch);
    for (const [name, [text]] of Object.entries(files)) writeFileSync(join(batch, name), text);
    const teachers = join(folder, "exercise.json");
    writeFileSync(teachers, writeSaved(exerciseFormat, { ...exercise, controls: {} }));

    const { stdout, status } = grade(batch, "absent", "--exercise", teachers, "--seconds", "2");
    const sheet = records(stdout);
    expect(status).toBe(0);
    expect(sheet.map((row) => basename(row.File))).toEqual([...Object.keys(files), "absent"]);
    Object.values(files).forEach(([, reason], i) => expect(sheet[i].Notes).toMatch(reason));
    expect(sheet.map((row) => row.Result)).toEqual(Array(9).fill("not marked").with(7, "passed"));
  });

  test("refuses a faulty exercise by name", () => {
    const file = join(folder, "faulty.json");
    writeFileSync(file, writeSaved(exerciseFormat, { experiment: { preset: "nothing" } }));
    const { stderr, status } = grade("any", "--exercise", file);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/faulty.json: preset: expected/)]);
  });

  test.each([
    ["docs/teachers.md", { Student: "李雷", Result: "passed" }],
    ["docs/teachers.zh.md", { 结果: "通过" }],
  ])("works as %s shows it", (page, row) => {
    cpSync("tests/fixtures/saved/hand-in-1.json", join(folder, "hand-ins/李雷.json"));
    cpSync("tests/fixtures/saved/exercise-1.json", join(folder, "circle.exercise.json"));
    expect(shellIn(folder, codeBlocks(page, "sh")[0])).toMatchObject({ status: 0, stderr: "" });
    expect(records(readFileSync(join(folder, "grades.csv"), "utf8"))).toMatchObject([row]);
  });

  test("marks the saved first-version files for good", () => {
    const [made, teachers] = ["hand-in", "exercise"].map(
      (kind) => `tests/fixtures/saved/${kind}-1.json`,
    );
    const [row] = records(grade(made, "--exercise", teachers).stdout);
    expect(row).toMatchObject({ Student: "李雷", Result: "passed", Locks: "kept" });
  });
});
