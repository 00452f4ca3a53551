// Whatever happened to a file or a link, it works or the error names the field or the cause.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createRun, readTable } from "../../web/lib";
import { exerciseFormat, parseExercise } from "../../web/lib/classroom/documents";
import { sheetCsv, sheetLines } from "../../web/lib/classroom/sheet";
import { startOf } from "../../web/lib/classroom/start";
import { packLink, unpackLink } from "../../web/lib/link";
import { experimentFormat, readSaved, writeSaved } from "../../web/lib/saved";
import { exercise, handIn, mark, textOf } from "./support/classroom";
import { damaged, expectExplained } from "./support/damage";

const settings = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) };
const holds = (arbitrary, attempt, options) =>
  fc.assert(
    fc.asyncProperty(arbitrary, (value) => attempt(value).catch(expectExplained)),
    { ...settings, ...options },
  );

async function trainsSoundly(experiment) {
  const run = await createRun({ ...experiment, epoch: 0 });
  expect(run.step(2).error).toBeLessThan(Infinity);
  run.dispose();
}

test("an experiment on a table", async () => {
  const values = (cell) => Array.from({ length: 12 }, (_, i) => cell(i));
  const columns = [
    { name: "__proto__", kind: "number", values: values((i) => i) },
    { name: "constructor", values: values((i) => ["__proto__", "toString"][i % 2]) },
    { name: "y", values: values((i) => i % 3) },
  ];
  const base = { table: { columns }, inputs: ["__proto__", "constructor"], target: "y" };
  const files = [
    { ...base, task: "classification", missing: "fill", test: { columns } },
    { ...base, task: "series", lags: 2 },
    { ...base, inputs: ["__proto__", "y"], target: "constructor" },
  ].map((data) => writeSaved(experimentFormat, { data }));
  const open = async (text) => trainsSoundly(readSaved(experimentFormat, text));
  for (const text of files) await open(text);
  await holds(fc.oneof(...files.map(damaged)), open);
});

test.each([1e300, 1e-300])("a table's targets may be as far out as %s", async (unit) => {
  const values = Array.from({ length: 30 }, (_, i) => unit * (i % 7));
  await trainsSoundly({ data: { table: { columns: [{ name: "y", values }] }, lags: 2 } });
});

test("an exercise", async () => {
  await holds(damaged(writeSaved(exerciseFormat, exercise)), async (text) => {
    await trainsSoundly(startOf(parseExercise(readSaved(exerciseFormat, text)), "Li Lei"));
  });
});

test("a hand-in, marked with or without the teacher's file", async () => {
  const text = textOf(
    handIn({}, (run) => {
      run.step(2);
      run.change({ training: { epochs: 5 } });
      run.train();
    }),
  );
  const teachers = fc.constantFrom(exercise, null);
  await holds(fc.tuple(damaged(text), teachers), async ([file, rules]) => {
    const row = await mark(file, rules);
    if (row.error) expectExplained(row.error);
    expect(sheetCsv(sheetLines([row], "zh"), "zh")).not.toMatch(/NaN|\[object|native code/);
  });
});

/** Bytes with a stretch overwritten or taken out. */
const spliced = (bytes) =>
  fc
    .tuple(fc.nat(bytes.length), fc.oneof(fc.nat(4), fc.nat()), fc.uint8Array({ maxLength: 4 }))
    .map(([at, gone, added]) =>
      Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + gone)]),
    );

test("a link opens as it was made, or not at all", async () => {
  const experiment = { version: 1, preset: "xor", seed: 7 };
  const link = Buffer.from(await packLink(experimentFormat, experiment));
  await holds(spliced(link), async (bytes) => {
    expect([experiment, null]).toContainEqual(await unpackLink(experimentFormat, String(bytes)));
  });
});

test("the bytes of a table, in every format", async () => {
  // The workbook library remarks on each record that it does not know.
  for (const level of ["log", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
  const folder = "tests/fixtures/tables/";
  const files = readdirSync(folder).map((name) => spliced(readFileSync(folder + name)));
  await holds(fc.oneof(...files), async (bytes) => {
    const { columns } = await readTable(bytes);
    expect(columns.flatMap(({ values }) => values)).not.toContain(NaN);
  });
});
