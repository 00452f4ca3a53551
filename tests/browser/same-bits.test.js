import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { which } from "../../scripts/shell.js";
import * as library from "../../web/lib";
import { measure } from "../golden/cases.js";
import { launchChromium, serve } from "./harness.js";

const browsers = {
  Chromium: launchChromium,
  Firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: which("firefox-esr") ?? which("firefox"),
    }),
};

// As text, because Vitest would rewrite the imports of a function.
const measureInPage = `Promise.all([import("/cases.js"), import("/index.js")])
  .then(([{ measure }, library]) => measure(library))`;

function site(request, response) {
  const emptyPage = () => response.setHeader("content-type", "text/html").end("<!doctype html>");
  const builtPackage = () => sirv("build/package", { dev: true })(request, response, emptyPage);
  sirv("tests/golden", { dev: true })(request, response, builtPackage);
}

test.each(Object.keys(browsers))("%s gives the same bits as Node", async (name) => {
  const server = await serve(site);
  onTestFinished(server.close);
  const browser = await browsers[name]();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  await page.goto(server.url);
  expect(await page.evaluate(measureInPage)).toEqual(await measure(library));
});
