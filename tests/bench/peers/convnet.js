// ConvNetJS, with its input volumes made beforehand.
import convnet from "convnetjs";

export function createTrainer({ sizes, inputs, targets, batch, weights, rate, momentum }) {
  const network = new convnet.Net();
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((size) => ({ type: "fc", num_neurons: size, activation: "tanh" })),
    { type: "regression", num_neurons: sizes.at(-1) },
  ]);
  const dense = network.layers.filter((layer) => layer.layer_type === "fc");
  weights.forEach(({ w, b }, layer) => {
    w.forEach((row, neuron) => dense[layer].filters[neuron].w.set(row));
    dense[layer].biases.w.set(b);
  });
  // Its loss is half the squared error, summed over the outputs.
  const learning_rate = (2 * rate) / sizes.at(-1);
  const trainer = new convnet.Trainer(network, { learning_rate, momentum, batch_size: batch });
  const volumes = inputs.map((row) => new convnet.Vol(row));
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let i = 0; i < volumes.length; i++) trainer.train(volumes[i], targets[i]);
      }
    },
    outputs: () => volumes.map((volume) => network.forward(volume).w),
  };
}
