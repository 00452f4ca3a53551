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
  const { page } = await openHost(SCRIPT, { viewport: { width: 700, height: 900 } });
  const session = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    await page.evaluate(async (times) => {
      for (let i = 0; i < times; i++) {
        const figure = document.body.appendChild(document.createElement("backprop-lab"));
        await figure.step(1);
        await figure.play();
        await new Promise(requestAnimationFrame);
        figure.remove();
        await figure.lab.release();
      }
      await new Promise(requestAnimationFrame);
    }, count);
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize };
  };
  const before = await cycle(40);
  const after = await cycle(200);
  expect(page.workers()).toHaveLength(1);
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
