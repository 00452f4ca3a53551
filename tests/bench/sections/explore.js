import { driver, launchChromium, serve } from "../../browser/harness.js";
import { duration, verdict } from "../format.js";
import { median } from "../timing.js";

const ROUNDS = 7;

/** Runs in the page: from a click until a part of a view, busy at first, has painted its result. */
async function timeClick(button, path) {
  const find = (root, selector) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll("*")].reduce(
      (found, { shadowRoot }) => found ?? (shadowRoot && find(shadowRoot, selector)),
      null,
    );
  const start = performance.now();
  button.click();
  let part;
  do {
    await new Promise((resolve) => setTimeout(resolve));
    part ??= path.reduce(
      (root, selector) => root && find(root.shadowRoot ?? root, selector),
      document,
    );
  } while (part?.ariaBusy !== "false");
  // The chart is drawn in the next frame, and that frame is over when a task runs after it.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

const cases = [
  {
    name: "100×100 error surface of sine-fit",
    target: 100,
    prepare: (lab) => lab.load({ preset: "sine-fit" }),
    control: "tool.surface",
    busy: ["bp-surface", ".map"],
  },
  {
    name: "14 methods × 10 seeds on the 1-5-1 sine",
    target: 2000,
    async prepare(lab) {
      const training = { goal: 0.002, epochs: 1000 };
      await lab.load({ data: { name: "sine" }, split: {}, network: { hidden: [5] }, training });
      await lab.click("tool.compare");
      await lab.click("tool.compare.all");
    },
    control: "tool.compare.start",
    busy: ["bp-compare", "table"],
  },
];

export default async function explore(options) {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  const rows = [];
  try {
    for (const { name, target, prepare, control, busy } of cases) {
      if (!name.includes(options.case)) continue;
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(site.url);
      const lab = driver(page);
      await lab.ready();
      await prepare(lab);
      const samples = [];
      for (let round = 0; round <= ROUNDS; round++) {
        samples.push(await lab.control(control).evaluate(timeClick, busy));
        await lab.inLab(
          (lab) => lab.presentation.tool === "surface" && lab.present({ tool: null }),
        );
      }
      const [first, ...warm] = samples;
      const time = options.fastest ? Math.min(...warm) : median(warm);
      rows.push({
        Case: name,
        "First click": duration(first),
        "Later clicks": duration(time),
        Target: verdict(duration(target), time <= target),
      });
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
  const note =
    "From a click in the page to the frame that shows the result. The first click also starts " +
    "the workers. The race has a goal of 0.002 and at most 1,000 epochs.";
  return { title: "Error surface and method race", note, rows };
}
