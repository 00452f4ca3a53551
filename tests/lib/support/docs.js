import { readdirSync, readFileSync } from "node:fs";

export const pages = [
  ...readdirSync("."),
  ...readdirSync("docs").map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

/** The fenced code in one language, from a Markdown file. */
export function codeBlocks(file, language) {
  const fenced = new RegExp(`^( *)\`\`\`${language}\n(.*?)^\\1\`\`\`$`, "gms");
  return [...readFileSync(file, "utf8").matchAll(fenced)].map(([, , code]) => code);
}

/** The cells of the first table under a heading, without its header and without backticks. */
export function tableUnder(file, heading) {
  const [, section] = readFileSync(file, "utf8").split(`# ${heading}\n`);
  const lines = section
    .match(/(^\|.*\n)+/m)[0]
    .replaceAll("`", "")
    .trim()
    .split("\n");
  return lines.slice(2).map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}
