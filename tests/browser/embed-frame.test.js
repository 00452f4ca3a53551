import { expect, test } from "vitest";
import { driver } from "./harness.js";
import { documented, openHost, PUBLISHED } from "./host-page.js";

const frameOf = async (page, index = 0) =>
  (await page.locator("iframe").nth(index).elementHandle()).contentFrame();
const sandboxed = (path) =>
  `<iframe sandbox="allow-scripts" width="1000" height="700" src="${PUBLISHED}${path}"></iframe>`;

const listen = `<script>
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
</script>`;

test("the documented iframe and its messages work together", async () => {
  const [iframe, script] = documented("html").slice(3);
  const { page } = await openHost(listen + iframe + script);
  await page.waitForFunction(`heard.some(({ id }) => id === 1)`);
  const heard = await page.evaluate("heard");
  expect(heard.find(({ id }) => id === 1)).toMatchObject({ value: { epoch: 100, stop: null } });
  const lab = driver(await frameOf(page));
  expect((await lab.experiment()).preset).toBe("two-classes");
  const misfit = async () =>
    (await page.locator("iframe").boundingBox()).height - (await lab.element.boundingBox()).height;
  await expect.poll(misfit).toBeCloseTo(0.5, -0.1);
});

test("with allow-scripts alone it trains, and answers only its parent", async () => {
  const figure = sandboxed("embed.html#preset=sine-fit&lang=zh&autoplay&speed=6");
  const { page } = await openHost(`${listen}${figure}<iframe srcdoc="A neighbour"></iframe>`);
  await page.waitForFunction(`heard.some(({ backpropLab }) => backpropLab === "goal")`);
  const frame = await frameOf(page);
  await frame.getByText("已停止：误差已小于目标误差。").waitFor();

  const neighbour = await frameOf(page, 1);
  await neighbour.evaluate(() =>
    parent.frames[0].postMessage({ backpropLab: "reset", id: 1 }, "*"),
  );
  await page.evaluate(() => {
    frames[0].postMessage({ backpropLab: "remove", id: 2 }, "*");
    frames[0].postMessage({ backpropLab: "load", id: 3, argument: { preset: "nope" } }, "*");
  });
  await page.waitForFunction(`heard.some(({ id }) => id === 3)`);
  expect(await page.evaluate(`heard.filter(({ id }) => id)`)).toMatchObject([
    { id: 2, error: { message: expect.stringContaining('no method "remove"') } },
    { id: 3, error: { field: "preset" } },
  ]);
  expect((await driver(frame).status()).stop).toBe("goal");
});

test("the whole page trains in the same sandbox, and loads its other sections", async () => {
  const { page } = await openHost(sandboxed(""));
  const frame = await frameOf(page);
  const lab = driver(frame);
  await lab.ready();
  await lab.click("language");
  expect((await lab.train()).stop).toBe("goal");
  await lab.click("section.lessons");
  await frame.locator("bp-lesson-list").waitFor();
});

test("a link that was cut short says so", async () => {
  const { page } = await openHost(sandboxed("embed.html#experiment=120.H4sIAAAA"));
  await (await frameOf(page)).getByRole("alert").getByText("cut short").waitFor();
});
