// Builds the TypeScript side from build/engine. Usage: build-web.js [site] [package] [types]
import { announce, chosen } from "./shell.js";
import { buildPackage, buildTypes } from "./web/package.js";
import { buildSite } from "./web/site.js";

const builders = { site: buildSite, package: buildPackage, types: buildTypes };

for (const name of chosen(Object.keys(builders))) {
  announce(`Building the ${name}`);
  await builders[name]();
}
