import { expect, test } from "vitest";
import { openLab } from "./open.js";

const ADDRESSES = {
  lessons: /#lesson=/,
  playground: /#experiment=[^&]*(&section=playground)?$/,
  data: /section=data/,
  classroom: /#classroom=/,
};

async function openSections() {
  const { page, ...lab } = await openLab({ experiment: { preset: "two-classes" } });
  const at = async (section) => {
    await expect.poll(() => page.url(), { timeout: 30_000 }).toMatch(ADDRESSES[section]);
    const shown = () => lab.inLab((lab) => lab.presentation.section);
    await expect.poll(shown, { timeout: 30_000 }).toBe(section);
  };
  const go = async (section) => {
    await lab.control(`section.${section}`).click();
    await at(section);
  };
  const { epoch } = await lab.train();
  await page.waitForFunction((epoch) => history.state?.epoch === epoch, epoch);
  return { page, ...lab, at, go };
}

test("Back retraces the sections, one step each", async () => {
  const { page, at, go } = await openSections();
  const route = "playground classroom lessons data classroom playground lessons classroom data";
  const sections = route.split(" ");
  for (const section of sections.slice(1)) await go(section);
  for (const section of sections.reverse().slice(1)) {
    await page.goBack();
    await at(section);
  }
});

test.each([
  ["lessons", "data"],
  ["classroom", "playground"],
])("the work outlasts a reload in %s, and is there in %s", async (away, back) => {
  const { page, ...lab } = await openSections();
  const weights = await lab.read("weights");
  await lab.go(away);
  if (away === "classroom") await page.getByRole("button", { name: "Mark hand-ins" }).click();
  await page.reload();
  await lab.go(back);
  await lab.until((lab) => lab.status.stop);
  expect(await lab.read("weights")).toEqual(weights);
});
