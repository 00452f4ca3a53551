// The site in dist/, and all of it in one file.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "../shell.js";
import { bundleClassic } from "./classic.js";
import { Notices } from "./notices.js";

const scriptTag = '<script src="backprop-lab.js"></script>';

/** The byte order mark makes a browser read UTF-8, whatever the host page's own encoding. */
function writeText(file, text) {
  writeFileSync(`dist/${file}`, `\uFEFF${text}`);
}

/**
 * @param {string} main
 * @param {Map<string, string>} parts
 * @param {string} notices
 */
function singleFile(main, parts, notices) {
  const page = readFileSync("web/site/index.html", "utf8");
  if (!page.includes(scriptTag)) fail(`web/site/index.html lacks ${scriptTag}.`);
  // HTML would take these for markup. They occur only in literals, where \x3C means the same.
  const script = main.replace(/<(?=\/script|!--)/gi, "\\x3C");
  // The loader unpacks each part when it is first needed.
  const packed = [...parts].map(([file, code]) => {
    const text = gzipSync(code, { level: 9 }).toString("base64");
    return `<script type="text/plain" data-part="${file}">${text}</script>\n`;
  });
  const licences = `<template id="notices">\n${notices.replaceAll("<", "&lt;")}</template>`;
  return page.replace(scriptTag, () => `${licences}\n${packed.join("")}<script>${script}</script>`);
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
  writeFileSync("dist/backprop-lab.html", singleFile(main, parts, String(notices)));
}
