import axe from "axe-core";
import { expect, test } from "vitest";
import { driver } from "./harness.js";
import { openLab } from "./open.js";
import { tour } from "./tour.js";

const readers = [
  { locale: "en-US", viewport: { width: 1366, height: 768 } },
  { locale: "zh-CN", viewport: { width: 320, height: 700 } },
];

const findings = (part) =>
  part.evaluate(async (element) => {
    const { violations } = await self.axe.run(element, { resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });

/** Of the plots that are drawn. A summary is a sentence, where a mere name would be a word or two. */
const unsummarised = (part) =>
  part
    .locator("canvas[width]:visible")
    .evaluateAll((canvases) =>
      canvases
        .filter((canvas) => canvas.role !== "img" || !/.{8}[.。]$/.test(canvas.ariaLabel))
        .map((canvas) => canvas.outerHTML),
    );

/** The legends in which two keys differ only in colour. */
const toldByColour = (part) =>
  part.locator("bp-plot").evaluateAll((plots) =>
    plots.flatMap(({ shadowRoot }) => {
      const keys = [...shadowRoot.querySelectorAll(".key")];
      const shapes = new Set(keys.map((key) => key.firstElementChild.innerHTML));
      return shapes.size < keys.length ? [keys.map((key) => key.innerText).join()] : [];
    }),
  );

test.for(readers)(
  "in $locale, every view passes axe in both themes, explains its plots without colour, and fits",
  { timeout: 600_000 },
  async (reader) => {
    const { page, site } = await openLab({ ...reader, reducedMotion: "reduce" });
    await page.addInitScript(axe.source);
    await page.evaluate(axe.source);
    await tour(page, site, async (view, part = page.locator("html")) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        expect.soft(await findings(part), `${view}, ${colorScheme}`).toEqual([]);
      }
      expect.soft(await unsummarised(part), view).toEqual([]);
      expect.soft(await toldByColour(part), view).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, view).toBe(reader.viewport.width);
    });
  },
);

test("a stop is announced by a live region that is silent during training", async () => {
  const { page, ...lab } = await openLab();
  const region = page.locator("bp-stop-sentence").getByRole("status");
  const spoken = await region.evaluateHandle((element) => {
    const texts = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(element.innerText)).observe(element, changes);
    return texts;
  });
  await lab.click("transport.train");
  await region.getByText(/goal/).waitFor();
  const texts = [...new Set(await spoken.jsonValue())];
  expect(texts.at(-1)).toMatch(/goal/);
  expect(texts.length).toBeLessThanOrEqual(2);
});

test.for([
  ["no-preference", true],
  ["reduce", false],
])("with motion set to %s, things move by themselves: %s", async ([reducedMotion, moves]) => {
  const { page, site, ...lab } = await openLab({ reducedMotion });
  const fade = (button) => getComputedStyle(button).transitionDuration !== "0s";
  expect(await lab.control("transport.step").evaluate(fade)).toBe(moves);

  await page.goto(`${site}tutorial.html`);
  await page.locator("backprop-lab[autoplay]").first().scrollIntoViewIfNeeded();
  const figure = driver(page, "backprop-lab[autoplay]");
  await figure.element.locator("bp-result canvas").waitFor();
  expect(await figure.inLab((lab) => lab.playing || lab.status.epoch > 0)).toBe(moves);
});
