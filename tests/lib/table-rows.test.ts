import { describe, expect, test } from "vitest";
import { encodeRows, suggestRoles } from "../../web/lib/table";
import { toCsv } from "../../web/lib/table/csv";
import { forecast } from "../../web/lib/table/forecast";
import { tableRows } from "../../web/lib/table/rows";
import { tableOf } from "./support/tables";

const table = tableOf({
  size: [1.5, null, 3.5, 4.5, 5.5, 6.5],
  site: ["b", "a", "a", "b", "c", "a"],
  y: [10.5, 20, 30, 40, 50, null],
});

describe("roles", () => {
  test("each column has its reason", () => {
    const { columns } = suggestRoles(
      tableOf({
        n: [1, 2, 3, 4, 5],
        user_id: [17, 4, 99, 23, 8],
        code: ["p", "q", "r", "s", "t"],
        date: [20240101, 20240102, 20240103, 20240104, 20240105],
        NO: [12, 40, 7, 19, 3],
        y: [0.1, 0.2, 0.4, 0.3, 0.9],
        remark: [null, "odd", null, null, null],
      }),
    );
    expect(columns.map(({ reason }) => reason).join(" ")).toBe(
      "row-number id id date number last-usable almost-empty",
    );
  });

  test.each([
    ["P 1,P 2,T 1,T 2", "T 1,T 2"],
    ["x,y1,y2,y3", "y1,y2,y3"],
    ["输入1,输入2,输出1,输出2", "输出1,输出2"],
    ["V1,V2,V3,V4", "V4"],
    ["x1,y1,x2,y2", "y2"],
    ["age,height,test1,test2", "test2"],
    ["y,x1,x2,x3", "x3"],
    ["x1,x2,T10,T25", "T25"],
  ])("the columns %s start with the target %s", (header, target) => {
    const columns = header.split(",").map((name, at) => ({ name, values: [at + 0.5, 9.5, 2] }));
    expect(suggestRoles({ columns }).target.join()).toBe(target);
  });

  test.each([
    [[0, 1, 1, 0], "classification"],
    [["a", "b", "a", "b"], "classification"],
    [[1, 4, 9, 16], "regression"],
  ])("the target %j suggests %s, and x = 1, 2, 3… stays an input", (y, task) => {
    expect(suggestRoles(tableOf({ x: [1, 2, 3, 4], y }))).toMatchObject({ task, inputs: ["x"] });
  });
});

describe("classes in more than one column", () => {
  const codes = Array.from({ length: 24 }, (_, i) => i % 3);
  const x = codes.map((code, i) => code + Math.sin(i));
  const smoker = codes.map((_, i) => i % 2);
  const flags = (off) => ({
    low: codes.map((code) => (code === 0 ? 1 : off)),
    middle: codes.map((code) => (code === 1 ? 1 : off)),
    high: codes.map((code) => (code === 2 ? 1 : off)),
  });
  const names = codes.map((code) => ["low", "middle", "high"][code]);

  test.each([0, -1])("a column a class, of 1 and %i, is one target", (off) => {
    const rows = tableRows({ table: tableOf({ x, smoker, ...flags(off) }) });
    expect(rows).toMatchObject({ inputNames: ["x", "smoker"], targets: names });
  });

  test("a row with no flags at all is one to predict", () => {
    const columns = Object.entries(flags(0)).map(([name, all]) => [name, all.with(0, null)]);
    const rows = tableRows({ table: tableOf({ x, ...Object.fromEntries(columns) }) });
    expect(rows).toMatchObject({ targets: names.slice(1), toPredict: { sourceRows: [0] } });
  });

  test("a row with two flags is named", () => {
    const table = tableOf({ x, ...flags(0), high: flags(0).high.with(3, 1) });
    const data = { table, target: ["low", "middle", "high"], task: "classification" };
    expect(() => tableRows(data)).toThrow("Sample 4 has 2");
  });

  test.each([
    ["one of the flags", { ...flags(0), x }, "middle", ["x"]],
    ["a label beside its code", { x, codes, names }, "names", ["x"]],
    ["a code beside its label", { x, codes, names }, "codes", ["x"]],
    ["a number beside both", { x, codes, names }, "x", ["codes", "names"]],
    ["a label with only its code", { codes, names }, "names", ["codes"]],
    ["NOT", { a: [0, 1, 0, 1], y: [1, 0, 1, 0] }, undefined, ["a"]],
    ["a copy by chance", { a: [0, 0, 1, 1], b: [0, 1, 0, 1], y: [0, 0, 1, 1] }, "y", ["a", "b"]],
  ])("the inputs for %s", (_, columns, target, inputs) => {
    expect(suggestRoles(tableOf(columns), target).inputs).toEqual(inputs);
  });
});

describe("training rows", () => {
  test("text is one-hot coded, and every row is accounted for", () => {
    expect(tableRows({ table })).toMatchObject({
      inputNames: ["size", "site=a", "site=b", "site=c"],
      inputs: [
        [1.5, 0, 1, 0],
        [3.5, 1, 0, 0],
        [4.5, 0, 1, 0],
        [5.5, 0, 0, 1],
      ],
      targets: [[10.5], [30], [40], [50]],
      sourceRows: [0, 2, 3, 4],
      leftOut: [{ row: 1, reason: "missing-input", column: "size" }],
      toPredict: { inputs: [[6.5, 1, 0, 0]], sourceRows: [5] },
    });
  });

  test("a gap to fill is NaN", () => {
    expect(tableRows({ table, missing: "fill" }).inputs[1]).toEqual([NaN, 1, 0, 0]);
  });

  test("several targets", () => {
    const { targets, leftOut } = tableRows({ table, target: ["y", "size"] });
    expect(targets[0]).toEqual([10.5, 1.5]);
    expect(leftOut.map(({ row }) => row)).toEqual([1, 5]);
  });

  test("a category outside the training rows adds no input", () => {
    const { inputNames, inputs, notes } = tableRows({ table }, () => [0, 1, 2]);
    expect(inputNames).toEqual(["size", "site=a", "site=b"]);
    expect(inputs[3]).toEqual([5.5, 0, 0]);
    expect(notes).toMatchObject([{ code: "untrained-category", parameters: { value: "c" } }]);
  });

  test("a second file only adds test rows", () => {
    const alone = tableRows({ table });
    const second = tableOf({ Y: [1, 2, null], site: ["new", "a", "a"], size: [7, 8, 9] });
    const rows = tableRows({ table, test: second });
    expect(rows.encoding).toEqual(alone.encoding);
    expect(rows.inputs).toEqual([...alone.inputs, [7, 0, 0, 0], [8, 1, 0, 0]]);
    expect(rows.leftOut.at(-1)).toMatchObject({ row: 2, inTest: true });
  });

  test("special names are plain text", () => {
    const columns = ["__proto__", "", "x", "x"].map((name, at) => ({ name, values: [at, 0.5] }));
    const { inputNames } = tableRows({ table: { columns }, target: "__proto__" });
    expect(inputNames).toEqual(["V2", "x 1", "x 2"]);
  });

  test.each([
    [{ target: "z" }, 'column "z" is missing'],
    [{ missing: "zero" }, "data.missing"],
    [{ lag: 2 }, "data.lag"],
    [{ table: tableOf({ x: [1, NaN] }) }, "data.table.columns.0.values: Value 1 is NaN"],
    [{ table: tableOf({ x: [1], y: [1, 2] }) }, "equal length"],
    [{ target: "y", inputs: ["y"] }, "both an input and the target"],
    [{ target: "site", task: "regression" }, "holds text"],
    [{ table: tableOf({ x: [1, 2], y: ["a", "a"] }), target: "y" }, "only the class"],
    [{ lags: 6 }, "too short"],
  ])("%j is refused", (change, message) => {
    expect(() => tableRows({ table, ...change })).toThrow(message);
  });
});

describe("series", () => {
  const y = [1, 1, 2, 3, 5];

  test("each window of past values predicts the next", () => {
    expect(tableRows({ table: tableOf({ y }), lags: 2 })).toMatchObject({
      inputNames: ["y(t-2)", "y(t-1)"],
      inputs: [
        [1, 1],
        [1, 2],
        [2, 3],
      ],
      targets: [[2], [3], [5]],
    });
  });

  test("a table with the newest row first gives the same windows and forecast", () => {
    const days = {
      name: "day",
      kind: "date",
      values: [12, 11, 10, 9, 8].map((d) => `2024/1/${d}`),
    };
    const newestFirst = { columns: [days, { name: "y", values: y.toReversed() }] };
    const { inputs, encoding } = tableRows({ table: newestFirst, lags: 2 });
    expect(inputs).toEqual(tableRows({ table: tableOf({ y }), lags: 2 }).inputs);
    const add = (rows) => rows.map(([a, b]) => [a + b]);
    expect(forecast(encoding, newestFirst, 3, add)).toEqual([[8], [13], [21]]);
  });
});

describe("new rows", () => {
  const encoding = JSON.parse(JSON.stringify(tableRows({ table }).encoding));

  test("columns are matched by name, and typed numbers are read", () => {
    const typed = tableOf({ extra: [0, 0, 0], Site: ["c", "a", "a"], size: ["２,５", "", 4] });
    expect(encodeRows(encoding, typed)).toEqual({
      inputs: [
        [2.5, 0, 0, 1],
        [4, 1, 0, 0],
      ],
      sourceRows: [0, 2],
      leftOut: [{ row: 1, reason: "missing-input", column: "size" }],
    });
  });

  test.each([
    [{ size: [1] }, 'column "site" is missing'],
    [{ size: [1], site: ["d"] }, "known values are: a, b, c"],
    [{ size: ["1,234"], site: ["a"] }, "not a clear number"],
  ])("%j is refused", (columns, message) => {
    expect(() => encodeRows(encoding, tableOf(columns))).toThrow(message);
  });
});

test("CSV keeps text as text and numbers as numbers", () => {
  const rows = [
    ["产率", "=1+1", "@a\nb", "-2+3", "a;=b"],
    [-1.5, "-1", NaN, null, 'a"b'],
  ];
  expect(toCsv(rows)).toBe(`\ufeff产率,"'=1+1","'@a\nb","'-2+3","a;=b"\r\n-1.5,-1,,,"a""b"\r\n`);
});
