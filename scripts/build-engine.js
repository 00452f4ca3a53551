// Compiles core/ and wasm/ into build/engine: the module, its glue and its types.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "./cmake.js";
import { announce } from "./shell.js";

announce("Building the engine (the first time, Emscripten also builds its libraries: minutes)");
const built = `${build("wasm")}/wasm`;

mkdirSync("build/engine", { recursive: true });
for (const file of ["engine.wasm", "engine.d.ts"]) {
  copyFileSync(`${built}/${file}`, `build/engine/${file}`);
}
// Bundles hold the module as base64, which a server's compression cannot shrink as well.
const packed = gzipSync(readFileSync(`${built}/engine.wasm`), { level: 9 });
writeFileSync("build/engine/engine.wasm.gz", packed);
// The glue uses its own address only to find engine.wasm, which the library hands it instead.
// Left in, it would break classic scripts and make bundlers include the module twice.
const glue = readFileSync(`${built}/engine.js`, "utf8").replaceAll("import.meta.url", '"file:///"');
writeFileSync("build/engine/engine.js", glue);
