import { readFileSync } from "node:fs";
import { utils, write } from "@e965/xlsx";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readTable, suggestRoles } from "../../web/lib/table";
import { BUILT_IN_TABLES } from "../../web/lib/table/built-in";
import { tableRows } from "../../web/lib/table/rows";

const fixture = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url));
const open = (name, options?) => readTable(fixture(name), { name, ...options });
const names = (table) => table.columns.map(({ name }) => name);
const values = (table) => table.columns.map((column) => column.values);
const read = async (text, options?) => values(await readTable(text, options));
const refusal = (source, options?) => readTable(source, options).then(JSON.stringify, (e) => e);

const CLEAN = fixture("clean.csv").toString();
const [HEADER, ...LINES] = CLEAN.trim().split(/\r?\n/);
const NAMES = HEADER.split(",");
const VALUES = NAMES.map((_, column) => LINES.map((line) => Number(line.split(",")[column])));
const BODY = LINES.join("\n");

function workbook(sheets, bookType = "xlsx") {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { UTC: true }), name);
  }
  return write(book, { type: "array", bookType });
}

describe("saved layouts", () => {
  test.each([
    "clean.csv",
    "gbk.csv",
    "utf16-tabs.txt",
    "semicolon-decimal-comma.csv",
    "title-and-offset.xlsx",
    "title-row.xls",
    "samples-in-columns.xlsx",
  ])("%s is the clean table", async (name) => {
    const table = await open(name);
    expect(values(table)).toEqual(VALUES);
    expect(suggestRoles(table)).toMatchObject({ inputs: NAMES.slice(0, 3), target: ["产率"] });
    expect(JSON.parse(JSON.stringify(table))).toEqual(table);
  });

  test.each([
    ["matlab-ascii.txt", ["V1", "V2", "V3", "V4"]],
    ["merged-header.xlsx", ["输入 1", "输入 2", "输入 3", "输出"]],
  ])("%s has the same numbers", async (name, expected) => {
    const table = await open(name);
    expect([names(table), values(table)]).toEqual([expected, VALUES]);
  });

  test("a row number under group names is no input", async () => {
    const table = await open("two-header-rows.txt");
    expect(values(table).slice(1)).toEqual(VALUES);
    expect(suggestRoles(table).inputs).toEqual(NAMES.slice(0, 3));
    expect(suggestRoles(table).columns[0]).toMatchObject({ name: "序号", reason: "row-number" });
  });

  test("one column is a series", async () => {
    const table = await open("one-column-gbk.csv");
    expect(table.columns).toEqual([{ name: "产率", kind: "number", values: VALUES[3] }]);
    expect(suggestRoles(table).task).toBe("series");
  });

  test("rows with an empty target are rows to predict", async () => {
    const rows = tableRows({ table: await open("rows-to-predict.xlsx"), target: "产率" });
    expect(rows.inputNames).toEqual(NAMES.slice(0, 3));
    expect(rows.inputs).toHaveLength(9);
    expect(rows.toPredict.sourceRows).toEqual([9, 10, 11]);
  });
});

test.each([
  ["old Mac line ends", CLEAN.replace(/\r?\n/g, "\r")],
  ["export details", `Exported,2024-01-05\nRows,12\n\n${CLEAN}`],
  ["a row of units", `${HEADER}\n℃,MPa,mol/L,%\n${BODY}`],
  ["dashes for units", `${HEADER}\n-,-,-,-\n${BODY}`],
  ["a few units", `${HEADER}\n,,-,$\n${BODY}`],
  ["totals and a remark", `${HEADER}\n${BODY}\n合计,72,9.42,63.5\n注：第二批`],
  ["a repeated header", [HEADER, ...LINES.slice(0, 5), "", HEADER, ...LINES.slice(5)].join("\n")],
  ["bare separators", `${CLEAN.replace(/\r?\n/g, ",\n")},,,,\n`],
  ["a declared separator", `sep=|\n${CLEAN.replaceAll(",", "|")}`],
  ["Chinese commas and digits", CLEAN.replaceAll(",", "，").replace("20", "２０")],
  ["spaces and decimal commas", `A title\n${CLEAN.replaceAll(",", "  ").replaceAll(".", ",")}`],
  ["a remark below spaces", `${CLEAN.replaceAll(",", " ")}\nMeasured by hand`],
  ["a code fence", "```csv\n" + CLEAN + "```"],
  ["UTF-16 big-endian", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  [
    "HTML",
    `<table>${CLEAN.replace(/.+/g, "<tr><td>$&</td></tr>").replaceAll(",", "</td><td>")}</table>`,
  ],
])("%s changes nothing", async (_, source) => {
  const table = await readTable(source);
  expect([names(table), values(table)]).toEqual([NAMES, VALUES]);
});

test("a few Chinese words tell the encoding of a long table", async () => {
  const header = Buffer.from("cec2b6c82cd1b9c1a6", "hex");
  const rest = Array.from({ length: 18 }, (_, column) => `,c${column}`).join("");
  const body = Buffer.from(rest + `\n${"12.3456,".repeat(19)}7`.repeat(2000));
  expect(names(await readTable(Buffer.concat([header, body]))).slice(0, 2)).toEqual([
    "温度",
    "压力",
  ]);
});

describe("cells", () => {
  test("missing cells are null, and a stray word is named by its cell", async () => {
    const table = await readTable("Title\n\na,b,c\n1,NA,3\n,5,high\n7,?,9\n1,2,3");
    expect(values(table).join(" ")).toBe("1,,7,1 ,5,,2 3,,9,3");
    expect(table.notes.at(-1)).toMatchObject({ code: "stray-text", parameters: { cell: "C5" } });
    expect(table.rowNumbers).toEqual([4, 5, 6, 7]);
  });

  test("a stray word in the first sample does not make it a header", async () => {
    expect(await read("x,y\nabc,3\n(1),2-\n4,5")).toEqual([
      [null, -1, 4],
      [3, -2, 5],
    ]);
  });

  test("a stray word is found where samples are columns", async () => {
    const { notes } = await readTable("x,1,2,3,4\n\ny,5,6,oops,8");
    expect(notes.at(-1).parameters.cell).toBe("D3");
  });

  test("spellings of a label are joined, but not short codes", async () => {
    const text = "sex,gene\nmale,AA\nMale,Aa\nmale,AA";
    expect((await read(text)).join(" ")).toBe("male,male,male AA,Aa,AA");
    expect((await read(text, { textColumns: ["sex"] }))[0]).toEqual(["male", "Male", "male"]);
  });

  test("dates stay as written", async () => {
    const { columns } = await readTable("day,y\n01/02/2024,1\n02/02/2024,2");
    expect(columns[0]).toMatchObject({ kind: "date", values: ["01/02/2024", "02/02/2024"] });
  });

  test("percent, currency and thousands marks", async () => {
    expect((await read('a,b,c\n12.5%,$3,"1,234"\n7%,−4,5')).join(" ")).toBe(
      "0.125,0.07 3,-4 1234,5",
    );
  });

  test.each([
    ["a\tb\n1,234\t2\n5,678\t3", { decimal: "," }, 1.234],
    ["a;b\n1.234;2\n5.678;3", { decimal: "," }, 1234],
    ["a\tb\n2.693\t0.5\n4,234\t3", { decimal: "." }, 2.693],
    ["a\n2,5\n3,25", { separator: "none" }, 2.5],
  ])("%j needs an option", async (text, options, first) => {
    expect((await refusal(text)).code).toMatch(/^ambiguous/);
    expect((await read(text, options))[0][0]).toBe(first);
  });

  test("empty, repeated and special names are kept apart", async () => {
    const table = await readTable("__proto__,x,x,,x 1\n1,2,3,4,5\n6,7,8,9,0");
    expect(names(table)).toEqual(["__proto__", "x 2", "x 3", "V4", "x 1"]);
  });
});

describe("MATLAB", () => {
  test.each([
    "[0 0 0; 0 1 1; 1 0 1; 1 1 0]",
    "A = [0, 0, 1, 1 % first\n 0 1 ...\n 0 1\n 0 1 1 0]';",
    "clear;\nP = [0 0 1 1; 0 1 0 1];\nT = [0 1 1 0];",
    "X = [0 0; 0 1; 1 0; 1 1]; y = [0 1 1 0]';",
    "A =\n\n   0  0  0\n   0  1  1\n   1  0  1\n   1  1  0\n",
  ])("%j", async (text) => {
    expect((await read(text)).join(" ")).toBe("0,0,1,1 0,1,0,1 0,1,1,0");
  });
});

describe("corrections", () => {
  test("header rows, orientation and encoding", async () => {
    expect(names(await readTable("400,500\n1,2\n3,4", { headerRows: 1 }))).toEqual(["400", "500"]);
    expect(await read("1,2,3,4", { orientation: "rows" })).toEqual([[1], [2], [3], [4]]);
    expect((await open("gbk.csv", { encoding: "big5" })).understood.encoding).toBe("big5");
  });

  test.each(["xlsx", "xls"])("sheets of an %s file", async (type) => {
    const day = new Date("2024-03-01T00:00:00Z");
    const rows = [
      ["day", "y"],
      [day, 1],
      [day, 2],
    ];
    const bytes = workbook({ Notes: [["About"], ["Nothing"]], Data: rows }, type);
    const table = await readTable(bytes);
    expect(table.understood).toMatchObject({ sheets: ["Notes", "Data"], sheet: "Data" });
    expect(table.columns[0]).toMatchObject({ kind: "date", values: ["2024-03-01", "2024-03-01"] });
    expect(await read(bytes, { sheet: "Notes" })).toEqual([["Nothing"]]);
    expect((await refusal(bytes, { sheet: "Other" })).code).toBe("unknown-sheet");
  });

  test("large sheets keep their own numbers, dates, words and gaps", async () => {
    const sheet = (scale) =>
      Array.from({ length: 3000 }, (_, row) => [
        new Date(Date.UTC(2020, 0, 1, 7 * row, 20)),
        row % 9 === 4 ? null : (row - 50) * scale,
        ["甲", "b"][row % 2],
        row / 7,
      ]);
    const sheets = { First: sheet(1e-9), Second: sheet(3) };
    const bytes = workbook(sheets);
    for (const [name, rows] of Object.entries(sheets)) {
      const expected = rows[0].map((_, column) => rows.map((row) => row[column]));
      expected[0] = expected[0].map((date) => date.toJSON().slice(0, 19));
      expect(await read(bytes, { sheet: name, headerRows: 0 })).toEqual(expected);
    }
  });

  test("progress rises to 1", async () => {
    const seen = [];
    await readTable("1,2\n".repeat(12_000), { onProgress: (done) => seen.push(done) });
    expect(seen).toEqual(seen.toSorted());
    expect([seen.length > 4, seen.at(-1)]).toEqual([true, 1]);
  });
});

describe("refusals", () => {
  test.each([
    ["no-data", ""],
    ["no-data", "a,b,c\n"],
    ["uneven-row", "a,b\n1,2\n3,4,5\n6,7"],
    ["uneven-row", "a b c\n1 2 3\n4   6\n7 8 9"],
    ["broken-quote", 'a,b\n1,"2\n3,4'],
    ["matlab-syntax", "[1 - 2; 3 4]"],
    ["matlab-syntax", "P = [1 2; 3"],
    ["matlab-sizes", "P = [1 2 3; 4 5 6]; T = [1 2];"],
    ["matlab-display", "A =\n\n   1.0e+03 *\n\n  1.2 3.4\n  5.6 7.8"],
    ["broken-workbook", fixture("merged-header.xlsx").subarray(0, 3000)],
    ["not-a-table", "%PDF-1.7\n1 0 obj"],
  ])("%s (%#)", async (code, source) => {
    expect(await refusal(source)).toMatchObject({ name: "TableError", code });
  });

  test("a bad option is named", async () => {
    expect((await refusal(CLEAN, { headerRows: -1 })).message).toContain("options.headerRows");
  });

  test("sizes past the limits", async () => {
    expect((await refusal(new Uint8Array(51 * 2 ** 20))).code).toBe("file-too-large");
    expect((await refusal(`${"1,".repeat(99)}1\n`.repeat(50_001))).code).toBe("too-many-cells");
    const sheet = strToU8("<c></c>".repeat(5_000_001));
    const packed = Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": sheet }, { level: 1 }));
    expect((await refusal(packed)).code).toBe("too-many-cells");
    const stored = Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<a/>") }, { level: 0 }));
    // The unpacked size in the archive's directory.
    stored.writeUInt32LE(2 ** 31, stored.lastIndexOf("PK\x01\x02") + 24);
    expect((await refusal(stored)).code).toBe("unpacks-too-large");
  }, 60_000);
});

test.each([
  ["iris", 150, 4, "classification"],
  ["penguins", 333, 9, "classification"],
  ["life-expectancy", 187, 8, "regression"],
])("the built-in table %s", async (name, count, width, task) => {
  const { load, target } = BUILT_IN_TABLES.find((table) => table.name === name);
  const rows = tableRows({ table: await readTable(await load()), target });
  expect([rows.inputs.length, rows.inputNames.length, rows.task]).toEqual([count, width, task]);
});
