// `const { page, ...lab } = await openLab()` is all that a browser test needs.
import { afterAll, expect, onTestFinished } from "vitest";
import { driver, launchChromium, serve, watchForFaults } from "./harness.js";

let started;
const start = () => (started ??= Promise.all([launchChromium(), serve()]));

afterAll(async () => {
  for (const resource of (await started) ?? []) await resource.close();
});

/**
 * An empty page that closes with the test, and the site's address. `options` are Playwright's for
 * a context: `locale`, `viewport`, `colorScheme`, `hasTouch`. A test that expects a fault takes it
 * out of `faults`.
 */
export async function openPage(options = {}) {
  const [browser, site] = await start();
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, locale: "en-US", ...options });
  context.setDefaultTimeout(60_000);
  const faults = await watchForFaults(context);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return { page: await context.newPage(), site: site.url, faults };
}

/** The site at `path`, with its first experiment loaded, or else `experiment`. */
export async function openLab({ path = "", experiment, ...options } = {}) {
  const opened = await openPage(options);
  await opened.page.goto(opened.site + path);
  const lab = driver(opened.page);
  await lab.ready();
  if (experiment) await lab.load(experiment);
  return { ...opened, ...lab };
}
