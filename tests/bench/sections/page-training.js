import { longestTask, withChromium } from "../built-page.js";
import { duration, figure, verdict } from "../format.js";
import { median } from "../timing.js";

const training = { epochs: 1e9, goal: 0, min_grad: 0 };
const cases = {
  "sine-fit": { preset: "sine-fit", training },
  "two-classes": { preset: "two-classes", training },
  "toolbox-sine": { preset: "toolbox-sine", training },
  "two-classes after 1e6 epochs": { preset: "two-classes", training, epoch: 1e6 },
};

/** Runs in the page: a second and a half flat out, and then the library over the same epochs. */
async function sample(experiment) {
  const element = document.querySelector("backprop-lab");
  element.speed = 6;
  const from = (await element.load(experiment)).epoch;
  let draws = 0;
  const listening = new AbortController();
  element.addEventListener("progress", () => draws++, listening);
  const end = window.watchFrames();
  await element.play();
  await new Promise((resolve) => {
    element.addEventListener("stop", resolve, listening);
    setTimeout(resolve, 1500);
  });
  const watched = end();
  const pausing = performance.now();
  await element.pause();
  const pause = performance.now() - pausing;
  listening.abort();

  const run = await (await import("/index.js")).createRun(experiment);
  const start = performance.now();
  run.step(element.status.epoch - from);
  const share = (performance.now() - start) / watched.ms;
  run.dispose();
  return { ...watched, draws: (1000 * draws) / watched.ms, pause, share };
}

export default function pageTraining(options) {
  return withChromium(async (newPage, site) => {
    const page = await newPage();
    await page.goto(site);
    const rows = [];
    for (const [name, experiment] of Object.entries(cases)) {
      if (!name.includes(options.case)) continue;
      const samples = [];
      for (let i = 0; i < 3; i++) samples.push(await page.evaluate(sample, experiment));
      const all = (key) => samples.map((each) => each[key]);
      const [fps, draws, share] = ["fps", "draws", "share"].map((key) => median(all(key)));
      const [longest, pause] = ["longest", "pause"].map((key) => Math.max(...all(key)));
      rows.push({
        Preset: name,
        "Frames/s": `${figure(fps)} (${verdict(50, fps >= 50)})`,
        "Redraws/s": figure(draws),
        "Longest task": longestTask(longest),
        Pause: `${duration(pause)} (${verdict("100 ms", pause <= 100)})`,
        "Of the library's rate": `${figure(100 * share)}% (${verdict("80%", share >= 0.8)})`,
      });
    }
    const note =
      "The whole page in headless Chromium, with no goal or epoch limit. A redraw is a frame " +
      "with new numbers. Rates are the median of three runs; tasks and pauses the worst.";
    return { title: "The page, training flat out", note, rows };
  });
}
