#pragma once

#include <vector>

#include "core/network/network.hpp"

namespace bplab {

/// A layer, and the buffers that a pass through it works in.
template <class T>
struct Stage {
  Layer layer;
  ActivationKernels<T> activation;
  /// The stage before's `a`, or the samples.
  T* in;
  /// Net inputs; the same buffer as `a` in a linear layer.
  T* n;
  T* a;
  /// ∂loss/∂n.
  T* delta;

  [[nodiscard]] bool isLinear() const { return n == a; }
};

/// The network's stages. `take(count)` gives a buffer for that many neurons.
template <class T, class Take>
std::vector<Stage<T>> stagesOf(const Network& network, Take take) {
  std::vector<Stage<T>> stages;
  T* in = take(network.inputCount());
  for (const Layer& layer : network.layers()) {
    T* const a = take(layer.neurons);
    T* const n = layer.activation->name == "purelin" ? a : take(layer.neurons);
    stages.push_back({layer, layer.activation->in<T>(), in, n, a, take(layer.neurons)});
    in = a;
  }
  return stages;
}

}  // namespace bplab
