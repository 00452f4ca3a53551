// The npm package in build/package: the library's entries, the element, their types, and the command.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { build } from "vite";
import { Notices } from "./notices.js";

const folder = "build/package";
const library = { index: "web/lib/index.ts", toolbox: "web/lib/toolbox.ts" };
const typed = { ...library, element: "web/app/embed/api.ts" };

export async function buildPackage() {
  const entry = { ...library, cli: "web/cli/main.ts" };
  const notices = new Notices();
  await build({
    ...notices.config,
    logLevel: "warn",
    // The package serves Node too, so no dependency may resolve to a build that needs a DOM.
    resolve: { conditions: ["module", "production"], mainFields: ["module", "main"] },
    build: {
      outDir: folder,
      lib: { entry, formats: ["es"] },
      minify: false,
      rolldownOptions: { external: [/^node:/, ...builtinModules] },
    },
  });
  chmodSync(`${folder}/cli.js`, 0o755);
  await build({
    ...notices.config,
    logLevel: "warn",
    build: {
      outDir: `${folder}/element`,
      lib: { entry: { index: "web/app/main.ts" }, formats: ["es"] },
    },
  });
  writeFileSync(`${folder}/notices.txt`, String(notices));
}

/** One self-contained declaration file an entry, which suits every module resolution. */
export async function buildTypes() {
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entries = Object.values(typed).map((filePath) => ({
    filePath,
    output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true },
  }));
  const bundles = generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" });
  mkdirSync(folder, { recursive: true });
  Object.keys(typed).forEach((name, i) => writeFileSync(`${folder}/${name}.d.ts`, bundles[i]));
}
