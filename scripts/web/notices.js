// The licences of whatever a build bundles. Vite's own list leaves out what only a worker uses.
import { readdirSync, readFileSync } from "node:fs";

const rule = `\n\n${"-".repeat(80)}\n\n`;
const read = (file) => readFileSync(file, "utf8").trim();

/** @param {string} folder a package's */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|copying|notice)/i.test(file));
  const texts = files.map((file) => read(`${folder}/${file}`));
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

export class Notices {
  #folders = new Set();

  /** The part of a Vite configuration that notes each package bundled. */
  get config() {
    const plugin = {
      name: "notices",
      moduleParsed: ({ id }) => {
        const [folder] = /^\/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
        if (folder) this.#folders.add(folder);
      },
    };
    return { plugins: [plugin], worker: { plugins: () => [plugin] } };
  }

  toString() {
    const own = `Backprop Lab\n\n${read("LICENSE")}`;
    const packages = [...this.#folders].sort().map(noticeOf);
    return `${[own, read("scripts/web/other-notices.txt"), ...packages].join(rule)}\n`;
  }
}
