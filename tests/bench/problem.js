// One training problem for every library: the same rows, starting weights and update rule.

/** Uniform in (−1, 1), from Park and Miller's generator. */
function generator() {
  let state = 20_240_229;
  return () => (2 * (state = (state * 48_271) % 2_147_483_647)) / 2_147_483_647 - 1;
}

const list = (length, make) => Array.from({ length }, make);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

export function problemName({ sizes, rows, batch }) {
  return `${sizes.join("-")}, ${rows} rows, ${batch ? `batch ${batch}` : "full batch"}`;
}

/**
 * Each target is a noisy sine of a projection of the inputs, so no run ever reaches zero error.
 * An update is Δw = momentum·Δw − rate·∇mse.
 */
export function createProblem({ sizes, rows, batch = rows }) {
  const random = generator();
  const matrix = (height, width) => list(height, () => list(width, () => random() / width ** 0.5));
  const projections = matrix(sizes.at(-1), sizes[0]);
  const inputs = list(rows, () => list(sizes[0], random));
  const targets = inputs.map((row) =>
    projections.map((projection) => 0.7 * Math.sin(4 * dot(projection, row)) + 0.1 * random()),
  );
  const weights = sizes
    .slice(1)
    .map((size, i) => ({ w: matrix(size, sizes[i]), b: list(size, () => random() / 2) }));
  return { sizes, inputs, targets, batch, weights, rate: 0.002, momentum: 0.9 };
}

/** The rows as [inputs, targets], a pair a batch. */
export function batches({ inputs, targets, batch }) {
  return list(Math.ceil(inputs.length / batch), (_, i) =>
    [inputs, targets].map((rows) => rows.slice(i * batch, (i + 1) * batch)),
  );
}

export function meanSquaredError(outputs, targets) {
  const errors = targets.flatMap((row, i) => row.map((target, k) => target - outputs[i][k]));
  return dot(errors, errors) / errors.length;
}

/** Multiplications and additions in an epoch's products: forward, gradient and backward. */
export function operations({ sizes, inputs }) {
  const products = sizes.slice(1).map((size, i) => size * sizes[i] * (i === 0 ? 2 : 3));
  return 2 * inputs.length * products.reduce((a, b) => a + b);
}
