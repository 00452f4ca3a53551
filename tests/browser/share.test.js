import { expect, test } from "vitest";
import { downloaded } from "./downloaded.js";
import { driver } from "./harness.js";
import { openHost } from "./host-page.js";
import { openLab } from "./open.js";

const permissions = ["clipboard-read", "clipboard-write"];

async function copied({ page, control }, way, start) {
  await control(`share.${way}`).click();
  await expect.poll(() => page.locator("bp-share-dialog textarea").inputValue()).toMatch(start);
  await control("share.copy").click();
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the link, the tag and the iframe each reopen the run, and text stays text", async () => {
  const name = `it's <b>"x"</b> &amp;`;
  const data = { inputs: [[0], [1], [2]], targets: [[0], [1], [4]], inputNames: [name] };
  const experiment = { data, split: {}, training: { method: "traingd" }, epoch: 7 };
  const lab = await openLab({ experiment, permissions });
  const status = await lab.status();
  await lab.click("share");
  await lab.page.getByText("This carries your own data").waitFor();

  const link = await copied(lab, "link", /^http/);
  const tag = await copied(lab, "tag", /^<script/);
  await lab.page.getByLabel("Preview").getByRole("heading", { name: "Fit" }).waitFor();
  const iframe = await copied(lab, "iframe", /^<iframe/);
  expect(iframe).toContain('sandbox="allow-scripts allow-downloads allow-modals"');

  const { page } = await openHost(tag + iframe);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  const linked = await openLab({ path: link.slice(link.indexOf("#")) });
  for (const copy of [driver(page), driver(frame), linked]) {
    await copy.until((shown) => shown.status.epoch === 7);
    expect(await copy.status()).toEqual(status);
    expect(await copy.inLab(({ info }) => info.problem.inputNames)).toEqual([name]);
  }
});

test("a preset's tag is short, and follows the choices", async () => {
  const lab = await openLab({ permissions });
  const { page } = lab;
  await lab.click("share");
  await page.getByText("only on this computer").waitFor();
  expect(await page.getByText("your own data").count()).toBe(0);
  await lab.control("share.tag").click();
  await page.getByLabel("Address of the site").fill("example.org/lab/index.html");
  await page.getByRole("checkbox", { name: "Network diagram" }).uncheck();
  expect(await copied(lab, "tag", /panels/)).toBe(
    '<script src="https://example.org/lab/backprop-lab.js" defer></script>\n' +
      '<backprop-lab preset="sine-fit" panels="transport result curve status" lang="en"></backprop-lab>',
  );
  await page.keyboard.press("Escape");
  await page.locator("bp-share-dialog").waitFor({ state: "detached" });
});

test("a link that would be too long gives way to a file", async () => {
  const inputs = Array.from({ length: 2000 }, (_, i) => [Math.sin(i)]);
  const data = { inputs, targets: inputs.map(([x]) => [x * x]) };
  const { page, ...lab } = await openLab({ experiment: { data } });
  await lab.click("share");
  await page.getByText("Send the file instead").waitFor();
  const { text } = await downloaded(page, () => lab.control("share.file").click());
  expect(JSON.parse(text).data).toEqual(data);
});

test("in a lesson, it is the lesson that is shared", async () => {
  const lab = await openLab({ path: "#lesson=xor", permissions });
  await lab.click("share");
  expect(await copied(lab, "link", /^http/)).toBe(`${lab.site}#lesson=xor`);
  expect(await copied(lab, "tag", /^<script/)).toContain('<backprop-lab lesson="xor" lang="en">');
});
