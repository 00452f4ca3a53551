// The experiments whose bits are on record. It imports nothing, so that browsers can load it too.

/** Every method on every preset, then one case for each other thing that computes. */
export function cases({ presets, methods, activations, initializers, dataSets }) {
  const moons = { data: { name: "moons", count: 61 }, network: { hidden: [5] } };
  const blobs = { data: { name: "blobs", count: 61, classes: 3 }, scale: "standard" };
  const batches = { method: "adam", batch: 7, shuffle: true, l1: 1e-4, l2: 1e-3 };
  const withNetwork = (network) => ({ ...moons, network: { hidden: [5], ...network } });
  return Object.fromEntries([
    ...presets.flatMap(({ name: preset }) =>
      methods.map(({ name: method }) => [`${preset} ${method}`, { preset, training: { method } }]),
    ),
    ...activations.map(({ name }) => [name, withNetwork({ activations: [name, "purelin"] })]),
    ...initializers.map((init) => [`start ${init}`, withNetwork({ init })]),
    ...dataSets.map(({ name }) => [`data ${name}`, { data: { name, noise: 0.1 } }]),
    ["features", { ...moons, features: ["x^2", "y^2", "xy", "sin x", "sin y"] }],
    ["wide system", withNetwork({ hidden: [30] })],
    ["double batches", { ...blobs, training: batches }],
    ["single batches", { ...blobs, training: { ...batches, precision: "single" } }],
    ["logsig cross-entropy", { ...blobs, network: { activations: ["tansig", "logsig"] } }],
  ]);
}

async function fingerprint(run) {
  const results = [run.step(25), run.weights(), run.history(), run.metrics()];
  run.dispose();
  // JSON gives every double its own text.
  const bytes = new TextEncoder().encode(JSON.stringify(results));
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return digest.getBigUint64(0).toString(16).padStart(16, "0");
}

/** The engine version and a hash for each case, from the library given. */
export async function measure({ catalog, createRun }) {
  const known = await catalog();
  const hashes = {};
  for (const [name, experiment] of Object.entries(cases(known))) {
    hashes[name] = await fingerprint(await createRun(experiment));
  }
  return { engine: known.engine, hashes };
}
