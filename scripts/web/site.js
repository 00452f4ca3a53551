// The site in dist/. Its scripts are classic ones, since browsers refuse modules from file://.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "vite";
import { fail } from "../shell.js";

const mainScript = "backprop-lab.js";
const scriptTag = /<script\b[^>]*\bsrc="[^"]*(?:backprop-lab\.js|main\.ts)"[^>]*><\/script>/;

/**
 * @param {string} entry
 * @param {string} file
 */
async function buildScript(entry, file) {
  await build({
    logLevel: "warn",
    build: {
      lib: { entry, formats: ["iife"], name: "BackpropLab", fileName: () => file },
      emptyOutDir: false,
    },
  });
}

/**
 * @param {string} file
 * @returns {string} a script element that holds the file
 */
function inlined(file) {
  // HTML would take these for markup. They occur only in literals, where \x3C means the same.
  const code = readFileSync(`dist/${file}`, "utf8").replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<script>${code}</script>`;
}

export async function buildSite() {
  if (!existsSync("web/app/main.ts")) return; // SKIP
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");

  await buildScript("web/app/main.ts", mainScript);
  const parts = [];
  const sources = existsSync("web/app/parts") ? readdirSync("web/app/parts") : []; // SKIP
  for (const source of sources.filter((name) => name.endsWith(".ts"))) {
    const file = `backprop-lab-${basename(source, ".ts")}.js`;
    await buildScript(`web/app/parts/${source}`, file);
    parts.push(file);
  }

  const page = readFileSync("web/app/index.html", "utf8");
  if (!scriptTag.test(page)) fail(`web/app/index.html has no script tag for ${mainScript}.`);
  writeFileSync(
    "dist/index.html",
    page.replace(scriptTag, `<script src="${mainScript}"></script>`),
  );
  // Parts come first, so that the app finds them loaded and asks for no file.
  const scripts = [...parts, mainScript].map(inlined).join("\n");
  writeFileSync(
    "dist/backprop-lab.html",
    page.replace(scriptTag, () => scripts),
  );
}
