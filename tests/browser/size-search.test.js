import { expect, test } from "vitest";
import { findHiddenSize } from "../../web/lib";
import { openLab } from "./open.js";
import { ownTable } from "./own-table.js";

async function openSearch(experiment) {
  const lab = await openLab({ experiment });
  await lab.click("section.data");
  const verdict = () => lab.page.locator("bp-size-search [role=status]").textContent();
  return { ...lab, verdict };
}

test("the page finds the size that the library finds, and adopts its weights", async () => {
  const expected = await findHiddenSize(ownTable, { sizes: [1, 3, 5], restarts: 2 });
  const { page, ...lab } = await openSearch(ownTable);
  await lab.type("search.largest", "5");
  await lab.type("search.step", "2");
  await lab.type("search.restarts", "2");
  await lab.click("search.start");
  await expect.poll(lab.verdict).toMatch(`${expected.size} neurons do best`);
  const medians = await page.locator("bp-size-search th[scope=row] + td").allTextContents();
  expect(medians.map(Number)).toEqual(
    expected.sizes.map((s) => +s.validation.median.toPrecision(4)),
  );

  await lab.click("search.adopt");
  await lab.until((lab) => lab.status.stop);
  expect(await lab.read("weights")).toEqual(expected.weights);
});

test("a search that would not end can be cancelled, and new data cancels it too", async () => {
  const training = { method: "traingd", epochs: 1e9, max_fail: 0, min_grad: 0 };
  const { page, ...lab } = await openSearch({ ...ownTable, training });
  await lab.click("search.start");
  await expect.poll(lab.verdict).toMatch("Tried 0 of 20");
  await lab.click("search.start");
  await expect.poll(lab.verdict).toBe("Cancelled.");
  await expect.poll(() => page.workers().length).toBe(1);

  await lab.click("search.start");
  await expect.poll(lab.verdict).toMatch("Tried 0 of 20");
  await lab.load(ownTable);
  await expect.poll(lab.verdict).toBe("");
  await expect.poll(() => page.workers().length).toBe(1);
});
