// The npm package in build/package: the library's two entries, their types, and the command.
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { build } from "vite";

const folder = "build/package";
const present = (entries) =>
  Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))); // SKIP
const library = present({ index: "web/lib/index.ts", toolbox: "web/lib/toolbox.ts" });

export async function buildPackage() {
  const entry = present({ ...library, cli: "web/cli/main.ts" });
  if (Object.keys(entry).length === 0) return; // SKIP
  await build({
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
  if (entry.cli) chmodSync(`${folder}/cli.js`, 0o755); // SKIP
}

/** One self-contained declaration file an entry, which suits every module resolution. */
export async function buildTypes() {
  if (Object.keys(library).length === 0) return; // SKIP
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entries = Object.values(library).map((filePath) => ({
    filePath,
    output: { noBanner: true, exportReferencedTypes: false },
  }));
  const bundles = generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" });
  mkdirSync(folder, { recursive: true });
  Object.keys(library).forEach((name, i) => writeFileSync(`${folder}/${name}.d.ts`, bundles[i]));
}
