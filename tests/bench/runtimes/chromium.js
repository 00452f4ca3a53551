// Runs each section in a new Chromium page. As on a static host, the page is not cross-origin
// isolated, so every library has one thread.
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { build } from "vite";
import { which } from "../../../scripts/shell.js";

const site = "build/bench";

async function bundle() {
  await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: site,
      minify: false,
      target: "esnext",
      lib: { entry: { sections: "tests/bench/sections/index.js" }, formats: ["es"] },
    },
  });
  const simd = "tfjs-backend-wasm-simd.wasm";
  cpSync(`tests/bench/node_modules/@tensorflow/tfjs-backend-wasm/dist/${simd}`, `${site}/${simd}`);
  writeFileSync(`${site}/index.html`, "<!doctype html><title>Benchmark</title>");
}

export async function startChromium() {
  await bundle();
  const browser = await chromium.launch({ executablePath: which("chromium") });
  const server = createServer(sirv(site)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    title: `Chromium ${browser.version()}`,
    async run(name, options) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const table = await page.evaluate(
        async (args) => (await import("/sections.js")).runSection(...args),
        [name, options],
      );
      await page.close();
      return table;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
