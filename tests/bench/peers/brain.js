// brain.js has one activation for all layers and always updates after each row. It gets typed
// arrays and its inner training loop, which skips the error and the checks that train() makes.
import brain from "brain.js/dist/browser.js";

export function createTrainer({ sizes, inputs, targets, weights, rate, momentum }) {
  const network = new brain.NeuralNetwork({
    inputSize: sizes[0],
    hiddenLayers: sizes.slice(1, -1),
    outputSize: sizes.at(-1),
    activation: "tanh",
    learningRate: rate / sizes.at(-1),
    momentum,
  });
  network.initialize();
  weights.forEach(({ w, b }, layer) => {
    w.forEach((row, neuron) => network.weights[layer + 1][neuron].set(row));
    network.biases[layer + 1].set(b);
  });
  const rows = inputs.map((row, i) => ({
    input: Float32Array.from(row),
    output: Float32Array.from(targets[i]),
  }));
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) network.trainPatterns(rows);
    },
    outputs: () => rows.map(({ input }) => network.run(input)),
  };
}
