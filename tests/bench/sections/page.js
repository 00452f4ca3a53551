import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { longestTask, withChromium } from "../built-page.js";
import { duration, figure, megabytes, verdict } from "../format.js";
import { median } from "../timing.js";

/** Runs in the page: trains as soon as the element exists. */
async function trainAtOnce() {
  await customElements.whenDefined("backprop-lab");
  await document.querySelector("backprop-lab").step(1);
  await new Promise(requestAnimationFrame);
  window.firstFrame = performance.now();
}

/** Runs in the page: scrolls past twenty figures that train, at 1,000 pixels a second. */
async function scrollPastFigures() {
  const figure = '<p><backprop-lab preset="two-classes" autoplay></backprop-lab></p>';
  document.body.innerHTML = figure.repeat(20);
  await document.querySelector("backprop-lab").step(1);
  const end = window.watchFrames();
  const start = performance.now();
  while (scrollY + innerHeight < document.body.scrollHeight) {
    await new Promise(requestAnimationFrame);
    scrollTo(0, performance.now() - start);
  }
  return end();
}

async function firstFrame(newPage, site) {
  const page = await newPage();
  await page.addInitScript(trainAtOnce);
  await page.goto(site);
  const ms = await (await page.waitForFunction("window.firstFrame")).jsonValue();
  await page.close();
  return ms;
}

async function figureFiles(page, site) {
  const files = [];
  page.on("request", (request) => request.url().startsWith(site) && files.push(request.url()));
  await page.goto(`${site}embed.html`, { waitUntil: "networkidle" });
  return files.map((url) => readFileSync(`dist/${url.slice(site.length)}`));
}

export default function pageSection({ fastest }) {
  return withChromium(async (newPage, site) => {
    const loads = [];
    for (let i = 0; i < 5; i++) loads.push(await firstFrame(newPage, site));
    const page = await newPage();
    const files = await figureFiles(page, site);
    const first = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    const single = readFileSync("dist/backprop-lab.html").length;
    const scroll = await page.evaluate(scrollPastFigures);
    const rows = [
      [
        "A figure's first load, gzipped",
        `${figure(first / 1000)} KB`,
        verdict("350 KB", first <= 350e3),
      ],
      ["The single file", megabytes(single), verdict("3 MB", single <= 3e6)],
      ["Load to first trained frame", duration(fastest ? Math.min(...loads) : median(loads)), ""],
      ["Scrolling past twenty figures", `${figure(scroll.fps)} frames/s`, ""],
      ["Its longest task", longestTask(scroll.longest), ""],
    ];
    return {
      title: "The page",
      note: "Headless Chromium at 1366 × 768, over loopback, with an empty cache.",
      rows: rows.map(([Measure, Result, Target]) => ({ Measure, Result, Target })),
    };
  });
}
