// Compiles core/ and wasm/ into build/engine: engine.js, engine.wasm and engine.d.ts.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "./cmake.js";
import { announce } from "./shell.js";

announce("Building the engine (the first time, Emscripten also builds its libraries: minutes)");
const built = `${build("wasm")}/wasm`;

mkdirSync("build/engine", { recursive: true });
for (const file of ["engine.wasm", "engine.d.ts"]) {
  copyFileSync(`${built}/${file}`, `build/engine/${file}`);
}
// The glue uses its own address only to find engine.wasm, which the library hands it instead.
// Left in, it would break classic scripts and make bundlers include the module twice.
const glue = readFileSync(`${built}/engine.js`, "utf8").replaceAll("import.meta.url", '"file:///"');
writeFileSync("build/engine/engine.js", glue);
