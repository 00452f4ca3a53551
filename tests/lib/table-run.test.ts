import { describe, expect, test } from "vitest";
import { createRun, encodeRows } from "../../web/lib";
import { tableOf } from "./support/tables";

const range = (count, at) => Array.from({ length: count }, (_, row) => at(row));

function columns(count = 40) {
  const x = range(count, (row) => ((row * 7) % 19) / 4);
  const site = range(count, (row) => "ab"[row % 2]);
  return { x, site, y: range(count, (row) => 2 * x[row] + (site[row] === "a" ? 1.5 : 0)) };
}

async function trained(experiment) {
  const run = await createRun({ ...experiment, training: { epochs: 30 } });
  run.train();
  return run;
}

test("a table trains, and predicts its rows with an empty target", async () => {
  const data = columns();
  const expected = data.y[5];
  data.y[5] = null;
  const run = await trained({ data: { table: tableOf(data) } });
  expect(run.problem.inputNames).toEqual(["x", "site=a", "site=b"]);
  expect(run.table.toPredict.sourceRows).toEqual([5]);
  expect(run.predict(run.table.toPredict.inputs)[0][0]).toBeCloseTo(expected, 1);
});

test("a saved experiment replays, whatever becomes of the caller's table", async () => {
  const data = columns();
  data.x[3] = null;
  const run = await trained({ data: { table: tableOf(data), missing: "fill" } });
  data.y.fill(0);
  const again = await createRun(JSON.parse(JSON.stringify(run.experiment())));
  again.train();
  expect(again.weights()).toEqual(run.weights());
});

test("a gap is filled with the mean of the training rows", async () => {
  const table = tableOf({ x: [1, null, 5, 100], y: [0.5, 1, 2, 3] });
  const run = await createRun({ data: { table, missing: "fill" }, split: { test: [3] } });
  const { inputs } = encodeRows(run.table.encoding, tableOf({ x: [null, 3] }));
  const [gap, mean] = run.predict(inputs);
  expect(gap).toEqual(mean);
});

test("whole-number codes are classes unless the task says otherwise", async () => {
  const table = tableOf({ x: range(12, (row) => row / 2), y: range(12, (row) => (-1) ** row) });
  expect((await createRun({ data: { table } })).problem.outputNames).toEqual(["-1", "1"]);
  const fitted = await createRun({ data: { table, task: "regression" } });
  expect(fitted.problem.task).toBe("regression");
});

test("a series is tested on its last rows, and continues", async () => {
  const table = tableOf({ y: range(60, (row) => Math.sin(row / 2)) });
  const run = await trained({ data: { table, lags: 2 }, split: { test: 0.1 } });
  const tested = Array.from(run.points("test").rows, (row) => run.table.sourceRows[row]);
  expect(tested).toEqual([54, 55, 56, 57, 58, 59]);
  const next = run.forecast(3);
  next.forEach(([value], step) => expect(value).toBeCloseTo(Math.sin((60 + step) / 2), 1));
});

describe("test rows never reach the model", () => {
  test.each(["random", "end"])("split from %s", async (from) => {
    const data = columns();
    data.x[0] = null;
    const experiment = () => ({ data: { table: tableOf(data), missing: "fill" }, split: { from } });
    const before = await trained(experiment());
    for (const row of before.points("test").rows) {
      [data.x[row], data.site[row], data.y[row]] = [1000 + row, "new", -999.5];
    }
    const after = await trained(experiment());
    expect(after.model()).toEqual(before.model());
    expect(after.metrics().test.rmse).toBeGreaterThan(100);
  });

  test.each([undefined, { validation: 0.3 }, {}])("a second file, split %j", async (split) => {
    const table = tableOf(columns());
    const few = await trained({ data: { table, test: tableOf(columns(3)) }, split });
    const other = tableOf({ ...columns(50), site: range(50, () => "new") });
    const many = await trained({ data: { table, test: other }, split });
    expect(many.model()).toEqual(few.model());
    const again = await trained({ data: many.settings.data, split: many.settings.split });
    expect(again.model()).toEqual(few.model());
    expect([few, many].map((run) => run.metrics().test.rows)).toEqual([3, 50]);
  });
});

test("a second file leaves no room for other test rows or new classes", async () => {
  const table = tableOf(columns());
  await expect(createRun({ data: { table, test: table }, split: { test: 0.2 } })).rejects.toThrow(
    "split.test",
  );
  const test = tableOf({ ...columns(1), site: ["c"] });
  await expect(createRun({ data: { table, test, target: "site" } })).rejects.toThrow('class "c"');
});
