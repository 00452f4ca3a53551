import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { experimentFormat, readSaved, toJson, writeSaved } from "../../web/lib/saved";

const notes = { kind: "notes", version: 2 };
const utf8 = (text) => new TextEncoder().encode(text);

describe("a saved file", () => {
  test("is the JSON that JSON.stringify would write, laid out a row a line", () => {
    const sameValue = fc.property(fc.jsonValue(), fc.constantFrom("", "  "), (value, indent) => {
      expect(JSON.stringify(JSON.parse(toJson(value, indent)))).toBe(JSON.stringify(value));
    });
    fc.assert(sameValue, { seed: 5 });
    expect(toJson({ rows: [[1, -0]], gone: undefined }, " ")).toBe(
      '{\n "rows": [\n  [1,-0]\n ]\n}',
    );
  });

  test("opens after Notepad added a byte-order mark and its line ends", () => {
    const text = `\ufeff${writeSaved(notes, { name: "温度" }).replaceAll("\n", "\r\n")}`;
    for (const file of [text, utf8(text)]) {
      expect(readSaved([experimentFormat, notes], file)).toEqual({ ...notes, name: "温度" });
    }
  });

  test("says that it is cut off, wherever the cut is", () => {
    const file = utf8(writeSaved(notes, { name: '温}"]度', rows: [[1], { a: 2 }] }).trim());
    for (let end = 1; end < file.length; end++) {
      expect(() => readSaved(notes, file.subarray(0, end))).toThrow(/cut off/);
    }
  });

  test.each([
    [" \n", /empty/],
    ["a,b\n1,2", /not a Backprop Lab notes file/],
    ['{"name":"left-pad","version":"1.0.0"}', /not a Backprop Lab notes file/],
    ['{"preset":"sine-fit"}', /kind "experiment"; expected notes/],
    ['{"kind":"notes","version":3}', /version 3.*up to 2/],
    ['{"kind":"notes",}', /not valid JSON/],
    [Buffer.from("\ufeff{}", "utf16le"), /not UTF-8/],
    [new Uint8Array(150e6 + 1), /larger than 150 MB/],
  ])("is refused with its cause (%#)", (file, cause) => {
    expect(() => readSaved(notes, file)).toThrow(cause);
  });
});
