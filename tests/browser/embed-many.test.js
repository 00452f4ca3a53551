import { expect, test } from "vitest";
import { driver } from "./harness.js";
import { openHost, SCRIPT } from "./host-page.js";

const endless = `experiment='{"preset": "sine-fit", "training": {"goal": 0, "epochs": 1e9}}'`;

test("twenty figures share an engine, start when seen and rest when not", async () => {
  const countCompiles = () => {
    const { compile } = WebAssembly;
    window.compiles = 0;
    WebAssembly.compile = (bytes) => (window.compiles++, compile(bytes));
  };
  const figure = `<p><backprop-lab ${endless} autoplay speed="1"></backprop-lab></p>`;
  const { page } = await openHost(SCRIPT + figure.repeat(20), {
    prepare: (page) => page.addInitScript(countCompiles),
  });
  const nth = (i) => driver(page, `backprop-lab >> nth=${i}`);
  await nth(0).until((lab) => lab.playing);
  expect(await nth(19).inLab((lab) => lab.loadRequested)).toBe(false);

  for (let i = 1; i < 20; i++) {
    await nth(i).element.evaluate((element) => element.scrollIntoView());
    await nth(i).until((lab) => lab.playing);
  }
  const playing = () =>
    page.locator("backprop-lab").evaluateAll((all) => all.filter(({ lab }) => lab.playing).length);
  await expect.poll(playing).toBeLessThanOrEqual(2);
  expect(page.workers().length).toBeLessThanOrEqual(4);
  expect(await page.evaluate(() => window.compiles)).toBe(1);

  const { epoch } = await nth(0).status();
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(async () => (await nth(0).status()).epoch).toBeGreaterThan(epoch);
});

test("adding and removing a figure 200 times leaves nothing behind", async () => {
  const countRuns = () => {
    const { postMessage } = Worker.prototype;
    const { terminate } = Worker.prototype;
    const runs = new Map();
    window.liveRuns = () => [...runs.values()].reduce((sum, count) => sum + count, 0);
    Worker.prototype.terminate = function () {
      runs.delete(this);
      terminate.call(this);
    };
    Worker.prototype.postMessage = function (message, ...rest) {
      const change = { open: 1, restore: 1, close: -1 }[message.path?.[0]];
      if (change) runs.set(this, (runs.get(this) ?? 0) + change);
      postMessage.call(this, message, ...rest);
    };
  };
  const { page } = await openHost(SCRIPT, {
    viewport: { width: 700, height: 900 },
    prepare: (page) => page.addInitScript(countRuns),
  });
  const session = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    await page.evaluate(async (times) => {
      for (let i = 0; i < times; i++) {
        const figure = document.body.appendChild(document.createElement("backprop-lab"));
        await figure.step(1);
        await figure.play();
        await new Promise(requestAnimationFrame);
        figure.remove();
      }
      await new Promise(requestAnimationFrame);
    }, count);
    await expect.poll(() => page.evaluate("liveRuns()")).toBe(0);
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize };
  };
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("backprop-lab")).step(1),
  );
  expect(await page.evaluate("liveRuns()")).toBe(1);
  await page.locator("backprop-lab").evaluate((figure) => figure.remove());
  const before = await cycle(20);
  const after = await cycle(200);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  // The browser may hold on to the last figure or two; a leak would hold two hundred.
  expect(after.nodes - before.nodes).toBeLessThan(2000);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(100);
  expect(after.usedSize - before.usedSize).toBeLessThan(1.5e6);
}, 400_000);

test("a figure that is moved keeps its run", async () => {
  const { page } = await openHost(`${SCRIPT}<backprop-lab></backprop-lab><div></div>`);
  const [moved, straight] = await page.locator("backprop-lab").evaluate(async (figure) => {
    await figure.step(5);
    document.querySelector("div").append(figure);
    const moved = await figure.step(5);
    await figure.reset();
    return [moved, await figure.step(10)];
  });
  expect(moved).toEqual(straight);
});
