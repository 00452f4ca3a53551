// Opens the built site in Chromium. A test fails on any page error or request that leaves the site.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

export function launchChromium(options = {}) {
  const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  const executablePath = execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, ...options });
}

/** Serves on a free loopback port: dist/, or whatever `handler` answers. */
export async function serve(handler = sirv("dist", { dev: true })) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Collects errors and outside requests, which it also blocks. */
export async function watchForFaults(context) {
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack || event.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await context.route(
    (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
    (route) => {
      faults.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

/** Drives the first `<backprop-lab>` of a page or frame, or the one that `selector` finds. */
export function driver(page, selector = "backprop-lab") {
  const element = page.locator(selector).first();
  /** Runs `action(lab, argument)` in the page, on the element's `Lab`. */
  const inLab = async (action, argument) =>
    (await element.evaluateHandle((host) => host.lab)).evaluate(action, argument);
  /** Waits until `condition(lab)` holds in the page. */
  const until = async (condition) => {
    const lab = await element.evaluateHandle(async (host) => {
      await customElements.whenDefined("backprop-lab");
      return host.lab;
    });
    await page.waitForFunction(condition, lab, { polling: 20 });
  };
  const control = (id) => element.locator(`[data-control="${id}"]`);
  const settled = () => inLab((lab) => lab.read({ method: "status", args: [] }));
  return {
    element,
    inLab,
    control,
    until,
    ready: () => until((lab) => lab.info),
    status: () => inLab((lab) => lab.status),
    experiment: () => inLab((lab) => lab.experiment),
    /** Calls a method of the run: `read("metrics")`. */
    read: (method, ...args) => inLab((lab, call) => lab.read(call), { method, args }),
    load: (experiment) => element.evaluate((host, given) => host.load(given), experiment),
    async click(id) {
      await control(id).click();
      await settled();
    },
    async choose(id, value) {
      await control(id).locator("select").selectOption(value);
      await settled();
    },
    async type(id, text) {
      await control(id).locator("input").fill(text);
      await control(id).locator("input").press("Enter");
      await settled();
    },
    /** Presses Train at full speed, and gives the status at which training stops. */
    async train() {
      await inLab((lab) => lab.setSpeed(5));
      await control("transport.train").click();
      await settled();
      await until((lab) => lab.status.stop && !lab.playing);
      return inLab((lab) => lab.status);
    },
  };
}
