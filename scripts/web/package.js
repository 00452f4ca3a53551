// The npm package in build/package: the library's two entries, their types, and the command.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { build } from "vite";

const folder = "build/package";
const library = { index: "web/lib/index.ts", toolbox: "web/lib/toolbox.ts" };

export async function buildPackage() {
  const entry = { ...library, cli: "web/cli/main.ts" };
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
  chmodSync(`${folder}/cli.js`, 0o755);
}

/** One self-contained declaration file an entry, which suits every module resolution. */
export async function buildTypes() {
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entries = Object.values(library).map((filePath) => ({
    filePath,
    output: { noBanner: true, exportReferencedTypes: false },
  }));
  const bundles = generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" });
  mkdirSync(folder, { recursive: true });
  Object.keys(library).forEach((name, i) => writeFileSync(`${folder}/${name}.d.ts`, bundles[i]));
}
