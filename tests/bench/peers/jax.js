// jax-js on its WebAssembly back end, in single precision, with each whole update compiled by jit.
// Its arrays are consumed by use; `ref` keeps one alive.
import { blockUntilReady, defaultDevice, grad, init, jit, numpy as np, tree } from "@jax-js/jax";
import { batches } from "../problem.js";

await init("wasm");
defaultDevice("wasm");

function forward(layers, inputs) {
  return layers.reduce((outputs, { w, b }, i) => {
    const net = np.matmul(outputs, w).add(b);
    return i < layers.length - 1 ? np.tanh(net) : net;
  }, inputs);
}

const loss = (layers, inputs, targets) => np.square(forward(layers, inputs).sub(targets)).mean();

export function createTrainer(problem) {
  const data = batches(problem).map((pair) => pair.map((rows) => np.array(rows)));
  let layers = problem.weights.map(({ w, b }) => ({ w: np.array(w).transpose(), b: np.array(b) }));
  let steps = tree.map((weights) => np.zeros(weights.shape), layers);

  const update = jit((weights, previous, inputs, targets) => {
    const gradient = grad(loss)(tree.ref(weights), inputs, targets);
    const step = (last, slope) => last.mul(problem.momentum).sub(slope.mul(problem.rate));
    const next = tree.map(step, previous, gradient);
    return [tree.map(np.add, weights, tree.ref(next)), next];
  });

  return {
    async train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const [inputs, targets] of data) {
          [layers, steps] = update(layers, steps, inputs.ref, targets.ref);
          // Work is lazy, and a long queue of it is slower than running each update at once.
          await blockUntilReady([layers, steps]);
        }
      }
    },
    outputs: () => forward(tree.ref(layers), np.array(problem.inputs)).js(),
    dispose() {
      tree.dispose([data, layers, steps]);
      update.dispose();
    },
  };
}
