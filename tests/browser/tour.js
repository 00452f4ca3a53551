// A walk through every view of the site, in whichever language the page is in.
import { driver } from "./harness.js";

const fixture = (name) => `tests/fixtures/${name}`;

/** For each tab under the playground, what shows that it has finished drawing. */
const TOOLS = {
  walkthrough: "bp-walkthrough math",
  state: "bp-training-state canvas",
  surface: "bp-surface .map[aria-busy=false]",
  compare: "bp-compare button",
  results: "bp-results #verdict",
  "take-away": "bp-code-view pre",
};

/** Calls `visit(name, part)` at each view. `part` locates what is new there, if not the whole page. */
export async function tour(page, site, visit) {
  const lab = driver(page);
  const find = (selector) => page.locator(selector).first();
  const unfold = (selector) =>
    page.locator(`${selector} details`).evaluateAll((all) => all.map((each) => (each.open = true)));
  /** Plots are drawn only once they are on screen. */
  const stop = async (name, part, sign = part) => {
    if (part) await find(part).scrollIntoViewIfNeeded();
    else await page.evaluate(() => scrollTo(0, 0));
    await find(sign).waitFor();
    await visit(name, part && find(part));
  };
  const dialog = async (name) => {
    await stop(name, "dialog[open]");
    await page.keyboard.press("Escape");
  };

  async function playground() {
    await stop("first screen", undefined, "bp-result canvas");
    await lab.click("preset.two-classes");
    await lab.choose("training.method", "trainlm");
    await lab.train();
    await unfold("bp-settings");
    await lab.click("data.points");
    await find("bp-diagram").scrollIntoViewIfNeeded();
    await page.locator("bp-figure button").last().press("Enter");
    await find("bp-error-curve bp-save button").click();
    await stop("editing", undefined, "bp-inspector input");
    await lab.click("diagram.enlarge");
    await stop("enlarged neuron", "bp-result", "bp-neuron-plot canvas[width]");
    await lab.click("diagram.unpin");
    await lab.click("diagram.close");
    await lab.click("data.points");
    await lab.click("data.open");
    await stop("data panel", "bp-data-panel", "bp-data-gallery svg");
    await lab.click("panel.close");
    await find("bp-training-group bp-about button").click();
    await dialog("method card");
    await find("bp-network-group bp-about button").click();
    await dialog("activation card");
    await lab.click("share");
    await stop("share link", "dialog[open]");
    await lab.click("share.tag");
    await dialog("share tag");
  }

  async function tools() {
    for (const [name, sign] of Object.entries(TOOLS)) {
      await lab.click(`tool.${name}`);
      if (name === "walkthrough") await lab.click("tool.walkthrough.all");
      if (name === "surface") await find("bp-surface bp-pad").click();
      if (name === "compare") {
        await lab.type("tool.compare.seeds", "2");
        await lab.click("tool.compare.start");
        await find('[data-control="tool.compare.download"]:enabled').waitFor();
      }
      await stop(name, "bp-tool-tabs", sign);
    }
    await lab.click("take-away.report");
    await stop("report", "bp-report", "bp-report table");
    await page.locator('[data-control="report.close"]').click();
    await lab.click("tool.take-away");
    await lab.inLab((lab) => lab.present({ projector: true }));
    await stop("projector", undefined, "bp-result canvas");
    await lab.click("projector");
  }

  async function lessons() {
    await lab.click("section.lessons");
    await stop("lessons", undefined, "[data-lesson]");
    for (const name of ["one-neuron", "by-hand", "rate"]) {
      await find(`[data-lesson="${name}"]`).click();
      await page.locator("bp-lesson nav button").nth(1).click();
      await driver(page, "bp-lesson").ready();
      await stop(`lesson ${name}`, undefined, "bp-lesson-task");
      await page.goBack();
    }
  }

  async function ownData() {
    await lab.click("section.data");
    await stop("my data", undefined, "bp-open-card .examples");
    await page.getByRole("button", { name: /^(Penguins|企鹅)/ }).click();
    await find("bp-split-group").waitFor();
    await lab.train();
    await unfold("bp-open-card");
    await stop("table", "bp-open-card");
    await stop("table training", "bp-own-data section");
    await lab.click("search.start");
    await stop("size search", "bp-size-search", '[data-control="search.adopt"]');
    await stop("table results", "bp-results", "#verdict");
    await stop("predict", "bp-predict", "bp-predict input[type=text]");
  }

  async function classroom() {
    const tab = (index) => page.locator("bp-classroom .tabs > button").nth(index).click();
    await lab.click("section.playground");
    await lab.click("preset.two-classes");
    await lab.click("section.classroom");
    await page.getByRole("button", { name: /^(Add a goal|添加目标)/ }).click();
    await unfold("bp-set-exercise");
    await stop("set", "bp-classroom");
    await tab(1);
    await find("bp-exercise-opener input[type=file]").setInputFiles(
      fixture("saved/exercise-1.json"),
    );
    await stop("do", "bp-classroom", "bp-student bp-transport");
    await tab(2);
    await find("bp-marking input[multiple]").setInputFiles(fixture("saved/hand-in-1.json"));
    await stop("mark", "bp-classroom", "bp-marking tbody button");
    await find("bp-marking tbody button").click();
    await stop("student's run", "bp-student-run", "bp-student-run bp-transport");
  }

  async function tutorial() {
    await page.goto(site);
    await find('bp-footer a[href*="tutorial"]').click();
    await page.waitForURL(/tutorial/);
    for (const figure of await page.locator("backprop-lab").all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.locator("canvas").first().waitFor();
    }
    await visit("tutorial");
  }

  for (const leg of [playground, tools, lessons, ownData, classroom, tutorial]) await leg();
}
