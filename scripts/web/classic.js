// Bundles the app as classic scripts, since browsers refuse modules from file:// and in sandboxed
// frames. Bundlers split code only for module formats, so this wraps CommonJS chunks for a loader.
import { build } from "vite";
import { fail } from "../shell.js";
import { startApp } from "./loader.js";

const shelf = "(self.backpropLabChunks ??= {})";

// The bundler writes import("x") as Promise.resolve().then(() => …require("./x")…).
const lazyImport = /Promise\.resolve\(\)(?=\.then\(\(\)=>[\w$.(]*require\("\.\/([\w.-]+)"\))/g;

/** @param {{ fileName: string, code: string, imports: string[], dynamicImports: string[] }} chunk */
function wrapped({ fileName, code, imports, dynamicImports }) {
  const body = code.replace(lazyImport, 'require.prepare("$1")');
  const missed = dynamicImports.find(
    (file) =>
      ![fileName, ...imports].includes(file) && !body.includes(`require.prepare("${file}")`),
  );
  if (missed) fail(`The bundler wrote the import of ${missed} in ${fileName} in an unknown way.`);
  // The parameter `define` keeps libraries from handing themselves to a host page's RequireJS.
  return `${shelf}[${JSON.stringify(fileName)}] = function (require, module, exports, define) {${body}\n};\n`;
}

/**
 * @param {string} entry
 * @param {import("vite").InlineConfig} config
 * @returns {Promise<{ main: string, parts: Map<string, string> }>} `parts` is what `import()` loads
 */
export async function bundleClassic(entry, config) {
  // Hashed names keep a cached main script from meeting another build's parts.
  const name = "[name]-[hash].js";
  const [{ output }] = await build({
    ...config,
    logLevel: "warn",
    build: {
      // Browsers that are too old must still parse it, to be told so.
      target: "es2021",
      lib: { entry, formats: ["cjs"] },
      write: false,
      rolldownOptions: {
        output: { entryFileNames: name, chunkFileNames: name },
      },
    },
  });
  const chunks = new Map(output.filter((each) => each.code).map((each) => [each.fileName, each]));

  /** @param {string} file */
  const withImports = (file) => {
    const files = new Set([file]);
    for (const each of files) for (const next of chunks.get(each).imports) files.add(next);
    return [...files];
  };
  const start = output.find((each) => each.isEntry).fileName;
  const eager = withImports(start);
  const lazy = [...chunks.keys()].filter((file) => !eager.includes(file));
  const needs = Object.fromEntries(
    [...chunks.values()]
      .flatMap((chunk) => chunk.dynamicImports)
      .map((file) => [file, withImports(file).filter((each) => lazy.includes(each))]),
  );

  const launch = `(${startApp})(${shelf}, ${JSON.stringify(needs)}, ${JSON.stringify(start)});\n`;
  return {
    main: eager.map((file) => wrapped(chunks.get(file))).join("") + launch,
    parts: new Map(lazy.map((file) => [file, wrapped(chunks.get(file))])),
  };
}
