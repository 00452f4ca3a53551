// The built site in Chromium, for the sections that time the page.
import sirv from "sirv";
import { launchChromium, serve } from "../browser/harness.js";

/** Runs in the page. `watchFrames()` gives the function that ends the watch and reports on it. */
function addFrameWatch() {
  window.watchFrames = () => {
    const start = performance.now();
    const tasks = new PerformanceObserver((list) => long.push(...list.getEntries()));
    const long = [];
    tasks.observe({ type: "longtask" });
    let frames = 0;
    let request = requestAnimationFrame(function count() {
      frames++;
      request = requestAnimationFrame(count);
    });
    return () => {
      cancelAnimationFrame(request);
      long.push(...tasks.takeRecords());
      tasks.disconnect();
      const ms = performance.now() - start;
      return {
        ms,
        fps: (1000 * frames) / ms,
        longest: Math.max(0, ...long.map((t) => t.duration)),
      };
    };
  };
}

/** Browsers report only the tasks of 50 ms or more. */
export const longestTask = (ms) => (ms > 0 ? `${Math.round(ms)} ms` : "under 50 ms");

/** Calls `use(newPage, site)`, where `site` serves dist/ and the library's index.js. */
export async function withChromium(use) {
  const [dist, library] = [sirv("dist"), sirv("build/package")];
  const server = await serve((request, response) =>
    dist(request, response, () => library(request, response)),
  );
  const browser = await launchChromium();
  const newPage = async () => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript(addFrameWatch);
    return page;
  };
  try {
    return await use(newPage, server.url);
  } finally {
    await browser.close();
    server.close();
  }
}
