// Playwright cannot be bundled for the browser's runs.
const unbundled = (path) => import(/* @vite-ignore */ path);

// A section's default export takes the command's options and returns { title, note, rows }, where a
// row maps column names to cells. One that drives a browser itself is `nodeOnly`.
export const sections = {
  ceiling: { load: () => import("./ceiling.js") },
  epochs: { load: () => import("./epochs.js") },
  "least-squares": { load: () => import("./least-squares.js") },
  methods: { load: () => import("./methods.js") },
  calls: { load: () => import("./calls.js") },
  scaling: { load: () => import("./scaling.js") },
  tables: { load: () => import("./tables.js") },
  marking: { load: () => import("./marking.js"), nodeOnly: true },
  "table-page": { load: () => unbundled("./table-page.js"), nodeOnly: true },
  explore: { load: () => unbundled("./explore.js"), nodeOnly: true },
  "trainlm-memory": { load: () => import("./trainlm-memory.js"), nodeOnly: true },
  "long-run": { load: () => import("./long-run.js"), nodeOnly: true },
  diagram: { load: () => import("./diagram.js"), nodeOnly: true },
  page: { load: () => unbundled("./page.js"), nodeOnly: true },
  "page-training": { load: () => unbundled("./page-training.js"), nodeOnly: true },
};

export async function runSection(name, options) {
  return (await sections[name].load()).default(options);
}
