import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber } from "../../web/lib/table/cells";
import { readTable, TableError } from "../../web/lib/table";
import { tableRows } from "../../web/lib/table/rows";

const settings = { seed: 1, numRuns: 300 };
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const matrix = fc
  .integer({ min: 2, max: 5 })
  .chain((width) =>
    fc.array(fc.array(number, { minLength: width, maxLength: width }), { minLength: 5 }),
  );
const rowsOf = ({ columns }) =>
  columns[0].values.map((_, row) => columns.map((c) => c.values[row]));

test("numbers survive every separator, decimal mark and line end", async () => {
  const style = fc.constantFrom([",", "."], [";", ","], ["\t", ","], ["\t", "."], ["  ", "."]);
  const end = fc.constantFrom("\n", "\r\n", "\r", "\n\n");
  const property = fc.asyncProperty(matrix, style, end, async (rows, [separator, mark], eol) => {
    const cells = rows.map((row) => row.map((x) => x.toExponential().replace(".", mark)));
    const lines = [["A title"], rows[0].map((_, at) => `c${at}`), ...cells];
    const table = await readTable(lines.map((line) => line.join(separator)).join(eol));
    expect(rowsOf(table)).toEqual(rows);
  });
  await fc.assert(property, settings);
}, 60_000);

test("a MATLAB matrix survives", async () => {
  const gaps = [fc.constantFrom(" ", ", ", " ...\n"), fc.constantFrom(";", "\n", "; % row\n")];
  const property = fc.asyncProperty(matrix, ...gaps, async (rows, gap, end) => {
    const text = `A = [${rows.map((row) => row.join(gap)).join(end)}];`;
    expect(rowsOf(await readTable(text))).toEqual(rows);
  });
  await fc.assert(property, settings);
}, 60_000);

test("numbers as locales write them", () => {
  const locale = fc.constantFrom(["en-US", "."], ["en-IN", "."], ["de-DE", ","], ["fr-FR", ","]);
  const property = fc.property(fc.integer(), locale, (cents, [name, mark]) => {
    expect(parseNumber((cents / 100).toLocaleString(name), mark)).toBe(cents / 100);
  });
  fc.assert(property, settings);
});

test("any text gives sound rows or a TableError", async () => {
  const words = ["1", "2.5", "1,234", "1e999", "NA", "total", "__proto__", "2024-01-02", "P = ["];
  const piece = fc.constantFrom(...words, ...",,;\t  \n\n\n\"[]'%#-x温");
  const text = fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
  const options = fc.record(
    { orientation: fc.constantFrom("rows", "columns"), headerRows: fc.nat(3) },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(text, options, async (source, corrections) => {
    try {
      const table = await readTable(source, corrections);
      expect(JSON.parse(JSON.stringify(table))).toEqual(table);
      expect(tableRows({ table }).inputs.flat().every(Number.isFinite)).toBe(true);
    } catch (error) {
      if (!(error instanceof TableError) || error.code === "bad-field") throw error;
      expect(error.message).not.toContain("undefined");
    }
  });
  await fc.assert(property, { ...settings, numRuns: 3000 });
}, 60_000);
