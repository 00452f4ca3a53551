import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { driver, serve } from "./harness.js";
import { openLab, openPage } from "./open.js";

async function trainAndOpenLessons(page) {
  const lab = driver(page);
  await lab.ready();
  expect((await lab.train()).stop).toBe("goal");
  await lab.click("section.lessons");
  await page.locator("bp-lesson-list").waitFor();
}

test("the site works from a sub-path", async () => {
  const files = sirv("dist", { dev: true });
  const server = await serve((request, response) => {
    const [, inside] = request.url.split("/course/lab");
    if (!inside) return response.writeHead(404).end();
    files(Object.assign(request, { url: inside }), response);
  });
  onTestFinished(server.close);
  const { page } = await openPage();
  await page.goto(`${server.url}course/lab/`);
  await trainAndOpenLessons(page);
});

test("the page offers one file, which runs from disk and asks for nothing", async () => {
  const hosted = await openLab();
  const downloading = hosted.page.waitForEvent("download");
  await hosted.page.getByRole("link", { name: "Download as one file" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("backprop-lab.html");
  const file = `${await download.path()}.html`;
  await download.saveAs(file);

  const { page } = await openPage({ offline: true });
  const requests = [];
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await page.goto(pathToFileURL(file).href);
  await trainAndOpenLessons(page);
  expect(requests).toEqual([pathToFileURL(file).href]);
});

test("a figure's first load is at most 350 KB compressed, and the single file 3 MB", async () => {
  const { page, site } = await openPage();
  const files = [];
  page.on("request", (request) => request.url().startsWith(site) && files.push(request.url()));
  await page.goto(`${site}embed.html`);
  await driver(page).ready();
  await driver(page).train();
  const sizes = files.map((url) => gzipSync(readFileSync(`dist/${url.slice(site.length)}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(350_000);
  expect(readFileSync("dist/backprop-lab.html").length).toBeLessThanOrEqual(3_000_000);
});

test("the notices name what is bundled, in the worker and the engine too", () => {
  for (const file of ["dist/notices.txt", "dist/backprop-lab.html"]) {
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(/^chart\.js [\d.]+ \(MIT\)\n\nThe MIT License/m);
    expect(text).toMatch(/^valibot [\d.]+ \(MIT\)/m);
    expect(text).toContain("Mozilla Public License");
  }
});

test.each(["tutorial.html", "tutorial-zh.html"])(
  "%s has live figures and a slider",
  async (path) => {
    const { page, site } = await openPage();
    await page.goto(site + path);
    await driver(page).until((lab) => lab.status.epoch > 0);
    const rated = driver(page, "#rate-figure");
    await rated.element.scrollIntoViewIfNeeded();
    await page.locator("#rate").fill("9");
    await rated.until((lab) => lab.status.stop === "diverged" && lab.training.lr === 30);
    for (const index of [2, 3]) {
      const figure = driver(page, `backprop-lab >> nth=${index}`);
      await figure.element.scrollIntoViewIfNeeded();
      await figure.ready();
      expect((await figure.train()).stop).toBe("epochs");
    }
  },
);
