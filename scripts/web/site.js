// The site in dist/, and all of it in one file.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fail } from "../shell.js";
import { bundleClassic } from "./classic.js";
import { Notices } from "./notices.js";

const scriptTag = '<script src="backprop-lab.js"></script>';

/** The byte order mark makes a browser read UTF-8, whatever the host page's own encoding. */
function writeText(file, text) {
  writeFileSync(`dist/${file}`, `\uFEFF${text}`);
}

/**
 * @param {string} code
 * @param {string} notices
 */
function singleFile(code, notices) {
  const page = readFileSync("web/site/index.html", "utf8");
  if (!page.includes(scriptTag)) fail(`web/site/index.html lacks ${scriptTag}.`);
  // HTML would take these for markup. They occur only in literals, where \x3C means the same.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const licences = `<template id="notices">\n${notices.replaceAll("<", "&lt;")}</template>`;
  return page.replace(scriptTag, () => `${licences}\n<script>${script}</script>`);
}

export async function buildSite() {
  const notices = new Notices();
  const { main, parts } = await bundleClassic("web/app/main.ts", notices.config);
  rmSync("dist", { recursive: true, force: true });
  cpSync("web/site", "dist", { recursive: true });
  mkdirSync("dist/parts");
  writeText("backprop-lab.js", `/*! Backprop Lab (MIT). Other licences: notices.txt */\n${main}`);
  for (const [file, code] of parts) writeText(`parts/${file}`, code);
  writeText("notices.txt", notices);
  // Parts come first, so that the app finds them there and asks for no file.
  const code = [...parts.values(), main].join("");
  writeFileSync("dist/backprop-lab.html", singleFile(code, String(notices)));
}
