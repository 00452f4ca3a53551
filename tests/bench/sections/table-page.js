// Opens a large table in the built site, as a student would.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { driver, launchChromium, serve } from "../../browser/harness.js";
import { duration, verdict } from "../format.js";
import { largeTable, tableFormats } from "../table-files.js";

function watchPage() {
  self.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      self.longestTask = Math.max(self.longestTask, entry.duration);
  }).observe({ type: "longtask" });
}

async function openAndTrain(page, file) {
  const lab = driver(page);
  await lab.ready();
  await lab.click("section.data");
  await lab.control("table.open").waitFor();
  await page.evaluate(watchPage);
  const start = performance.now();
  await page.locator("bp-open-card input[type=file]").setInputFiles(file);
  await lab.until(({ info }) => info.table);
  const open = performance.now() - start;
  await lab.control("transport.train").click();
  await lab.until(({ status }) => status.epoch >= 5);
  const longest = await page.evaluate(() => self.longestTask);
  return {
    "Ready to train": duration(open),
    Target: verdict("3 s", open <= 3000),
    "Longest task on the page": longest ? duration(longest) : "under 50 ms",
  };
}

export default async function tablePage(options) {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  const folder = mkdtempSync(join(tmpdir(), "backprop-lab-"));
  const rows = [];
  try {
    for (const [format, save] of Object.entries(tableFormats)) {
      if (!format.includes(options.case)) continue;
      const file = join(folder, `large.${format}`);
      writeFileSync(file, save(largeTable()));
      const page = await browser.newPage();
      await page.goto(site.url);
      rows.push({ Format: format, ...(await openAndTrain(page, file)) });
      await page.close();
    }
  } finally {
    rmSync(folder, { recursive: true });
    await browser.close();
    site.close();
  }
  const note = "One cold run in Chromium, from picking the file until five epochs have run.";
  return { title: "A table of 100,000 × 20 on the page", note, rows };
}
