// TensorFlow.js on its SIMD WebAssembly back end, in single precision. The batches are tensors
// already, and the backward pass is written out, which spares it the gradient tape and fit().
import * as wasm from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import { batches } from "../problem.js";

if (globalThis.document) wasm.setWasmPaths("/");
tf.env().set("PROD", true);
if (!(await tf.setBackend("wasm")) || !(await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"))) {
  throw new Error("TensorFlow.js did not start its SIMD back end.");
}

export function createTrainer(problem) {
  const data = batches(problem).map((pair) => pair.map((rows) => tf.tensor(rows)));
  const layers = problem.weights.map(({ w, b }) =>
    tf.tidy(() => ({ w: tf.variable(tf.transpose(w)), b: tf.variable(tf.tensor(b)) })),
  );
  const optimizer = tf.train.momentum(problem.rate, problem.momentum);

  function forward(inputs) {
    const outputs = [inputs];
    layers.forEach(({ w, b }, i) => {
      const net = tf.fused.matMul({ a: outputs[i], b: w, bias: b });
      outputs.push(i < layers.length - 1 ? tf.tanh(net) : net);
    });
    return outputs;
  }

  function update(inputs, targets) {
    const outputs = forward(inputs);
    const gradients = {};
    let delta = tf.mul(tf.sub(outputs.at(-1), targets), 2 / targets.size);
    for (let i = layers.length - 1; i >= 0; i--) {
      const { w, b } = layers[i];
      gradients[w.name] = tf.matMul(tf.transpose(outputs[i]), delta);
      gradients[b.name] = tf.sum(delta, 0);
      if (i > 0)
        delta = tf.mul(tf.matMul(delta, tf.transpose(w)), tf.sub(1, tf.square(outputs[i])));
    }
    optimizer.applyGradients(gradients);
  }

  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const [inputs, targets] of data) tf.tidy(() => update(inputs, targets));
      }
    },
    outputs: () => tf.tidy(() => forward(tf.tensor(problem.inputs)).at(-1).arraySync()),
    dispose() {
      tf.dispose([data, layers]);
      optimizer.dispose();
    },
  };
}
