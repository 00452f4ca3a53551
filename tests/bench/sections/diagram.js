import { driver, launchChromium, serve } from "../../browser/harness.js";
import { duration, figure, times } from "../format.js";

const MILLISECONDS = 3000;
const networks = [
  { inputs: 2, hidden: [8, 8, 8], data: { name: "spirals" } },
  {
    inputs: 3,
    hidden: [995, 995],
    data: {
      inputs: [
        [0, 1, 2],
        [1, 0, 1],
      ],
      targets: [[0], [1]],
    },
  },
];

const experimentFor = ({ hidden, data }) => ({
  data,
  split: { validation: 0, test: 0 },
  network: { hidden, activations: [...hidden, 1].map(() => "tansig") },
  training: { method: "traingd", epochs: 1e8, min_grad: 0, lr: 1e-5 },
});

/** Runs in the page: the frames that it paints, and the snapshots that it shows, while training. */
async function watchFrames(lab, milliseconds) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  let snapshots = 0;
  const unsubscribe = lab.subscribe((event) => (snapshots += event === "frame"));
  await lab.play();
  const gaps = [];
  const start = await nextFrame();
  for (let last = start; last - start < milliseconds; last += gaps.at(-1)) {
    gaps.push((await nextFrame()) - last);
  }
  unsubscribe();
  await lab.pause();
  const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
  return { rate: gaps.length / seconds, snapshots, seconds, longest: Math.max(...gaps) };
}

async function measure(lab, threadSeconds, network, panels) {
  await lab.inLab((lab, ids) => lab.present({ hidden: new Set(ids) }), panels);
  await lab.load(experimentFor(network));
  await lab.inLab(watchFrames, MILLISECONDS / 6);
  const before = await threadSeconds();
  const frames = await lab.inLab(watchFrames, MILLISECONDS);
  return { ...frames, work: (1000 * ((await threadSeconds()) - before)) / frames.snapshots };
}

/** A clock of the main thread's own processor time, which other programs disturb little. */
async function threadClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

export default async function diagram(options) {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  const rows = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(site.url);
    const lab = driver(page);
    await lab.ready();
    await lab.inLab((lab) => lab.setSpeed(5));
    const clock = await threadClock(page);
    for (const network of networks) {
      const name = [network.inputs, ...network.hidden, 1].join("-");
      if (!name.includes(options.case)) continue;
      const without = await measure(lab, clock, network, ["panel.network"]);
      const open = await measure(lab, clock, network, []);
      rows.push({
        Network: name,
        "Frames a second": figure(open.rate),
        "Against no diagram": times(open.rate / without.rate),
        "Snapshots a second": figure(open.snapshots / open.seconds),
        "Main thread a snapshot": duration(open.work),
        "The same, no diagram": duration(without.work),
        "Longest frame": duration(open.longest),
      });
    }
  } finally {
    await browser.close();
    site.close();
  }
  const note = "The playground at 1366×768 in headless Chromium, training flat out.";
  return { title: "Frame rate with the diagram open", note, rows };
}
