// The site in dist/, and all of it in one file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fail } from "../shell.js";
import { bundleClassic } from "./classic.js";

const mainScript = "backprop-lab.js";
const scriptTag = /<script\b[^>]*\bsrc="[^"]*(?:backprop-lab\.js|main\.ts)"[^>]*><\/script>/;

/**
 * @param {string} code
 * @returns {string} a script element that holds it
 */
function inlined(code) {
  // HTML would take these for markup. They occur only in literals, where \x3C means the same.
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

export async function buildSite() {
  const { main, parts } = await bundleClassic("web/app/main.ts");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/parts", { recursive: true });
  writeFileSync(`dist/${mainScript}`, main);
  for (const [file, code] of parts) writeFileSync(`dist/parts/${file}`, code);

  const page = readFileSync("web/app/index.html", "utf8");
  if (!scriptTag.test(page)) fail(`web/app/index.html has no script tag for ${mainScript}.`);
  writeFileSync(
    "dist/index.html",
    page.replace(scriptTag, `<script src="${mainScript}"></script>`),
  );
  // Parts come first, so that the app finds them there and asks for no file.
  const scripts = inlined([...parts.values(), main].join(""));
  writeFileSync(
    "dist/backprop-lab.html",
    page.replace(scriptTag, () => scripts),
  );
}
