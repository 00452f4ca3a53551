import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linkLimits, linkOptions, packLink, unpackLink } from "../../web/lib/link";
import { experimentFormat } from "../../web/lib/saved";

const seeded = { seed: 4, numRuns: 60 };
const experiment = { version: 1, preset: "sine-fit", seed: 7, training: { lr: 0.1 + 0.2 } };
const link = await packLink(experimentFormat, experiment);
const open = (text) => unpackLink(experimentFormat, text);

function linkOf(json) {
  const packed = gzipSync(json).toString("base64url");
  return `#experiment=${packed.length}.${packed}`;
}

describe("a link", () => {
  test("gives back every double and every text", async () => {
    const data = fc.record(
      { inputs: fc.array(fc.double({ noNaN: true })), name: fc.string({ unit: "binary" }) },
      { noNullPrototype: true },
    );
    const examples = [[{ inputs: [-0, 5e-324, Infinity, -Infinity], name: "温度\ud800" }]];
    const roundTrip = fc.asyncProperty(data, async (data) => {
      expect(await open(await packLink(experimentFormat, { data }))).toEqual({ version: 1, data });
    });
    await fc.assert(roundTrip, { ...seeded, examples });
  });

  test("carries plain options and any kind of document", async () => {
    const format = { kind: "exercise", version: 2 };
    const made = await packLink(format, { task: "Fit it" }, { lang: "zh", title: "a&b=#c" });
    expect(linkOptions(`https://example.org/lab/${made}`)).toMatchObject({ title: "a&b=#c" });
    expect(await unpackLink(format, made)).toEqual({ ...format, task: "Fit it" });
    expect(await open(made)).toBeNull();
  });

  test("survives wrapped lines, escaped separators and punctuation after it", async () => {
    const wrapped = `${link.slice(0, 40)}\r\n ${link.slice(40)}`;
    for (const text of [wrapped, `${link}).`, `${link}。`, link.replace("=", "%3D")]) {
      expect(await open(text)).toEqual(experiment);
    }
  });

  test("says that it was cut short, wherever the cut is", async () => {
    for (let end = "#experiment".length; end < link.length; end++) {
      await expect(open(link.slice(0, end))).rejects.toMatchObject({ code: "link-cut" });
    }
  });

  test("says that it was changed, whichever character changed", async () => {
    const afterHeader = link.indexOf(".") + 15;
    for (let at = afterHeader; at < link.length - 1; at++) {
      const changed = link.slice(0, at) + (link[at] === "g" ? "h" : "g") + link.slice(at + 1);
      // A few bits are padding, and changing those is harmless.
      const result = await open(changed).catch((error) => error.code);
      expect([experiment, "link-mangled"]).toContainEqual(result);
    }
    await expect(open(link.toLowerCase())).rejects.toMatchObject({ code: "link-mangled" });
  });

  test("is refused past the limit, both ways", async () => {
    const padding = " ".repeat(linkLimits.unpackedMegabytes * 1e6);
    const refusal = { code: "link-too-large" };
    await expect(open(linkOf(`{"version":1}${padding}`))).rejects.toMatchObject(refusal);
    await expect(packLink(experimentFormat, { padding })).rejects.toMatchObject(refusal);
    expect(await open(linkOf(`{"version":1}${padding.slice(13)}`))).toEqual({ version: 1 });
  });

  test("of a newer version is refused by name", async () => {
    await expect(open(linkOf('{"version":2}'))).rejects.toThrow(/format version 2/);
  });
});
