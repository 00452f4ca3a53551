import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages } from "./support/docs";

const found = (page, pattern) =>
  [...readFileSync(page, "utf8").matchAll(pattern)].map(([, text]) => text);

/** As GitHub makes them from headings. */
const anchors = (page) =>
  found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links in %s lead to files and headings that exist", (page) => {
  const broken = found(page, /\]\((?!https:)(.*?)\)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(pages)("the source files that %s names exist", (page) => {
  const paths = found(page, /`((?:core|wasm|web|scripts|tests)\/[\w./-]*)`/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
