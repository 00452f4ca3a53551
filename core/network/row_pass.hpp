#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/network/stage.hpp"
#include "core/simd/pack.hpp"

namespace bplab {

/// Back-propagation for one sample, for training that updates after every row. `Pass` fills its
/// SIMD packs with samples; with only one sample, this fills them with pairs of neurons instead.
///
/// Each update must wait for the one before, so what counts is the longest chain of operations
/// and not their number. Hence slopes are worked out early, and each pair is used as it is made.
class RowPass {
  using Pair = simd::Pack<double>;

 public:
  /// One row of a column-major matrix.
  template <class T>
  struct Row {
    const T* first;
    Index stride;

    [[nodiscard]] double operator[](Index column) const { return first[column * stride]; }
  };

  /// Not softmax, whose neurons depend on one another.
  static bool suits(const Network& network) {
    return std::ranges::all_of(network.layers(), [](const Layer& layer) {
      return layer.activation->in<double>().withSlopes != nullptr;
    });
  }

  explicit RowPass(const Network& network) {
    Index size = simd::padded<double>(network.inputCount());
    for (const Layer& layer : network.layers()) size += 3 * simd::padded<double>(layer.neurons);
    buffer_.resize(size);

    double* next = buffer_.data();
    stages_ = stagesOf<double>(network, [&](Index count) {
      return std::exchange(next, next + simd::padded<double>(count));
    });
  }

  /// The output's delta is `factor`·(a − t), times the slope if the loss is `squared`.
  template <class T>
  [[gnu::always_inline]] void gradient(const double* weights, Row<T> input, Row<T> target,
                                       double factor, bool squared, double* gradient) const {
    const Stage<double>* const first = stages_.data();
    const Stage<double>* const last = &stages_.back();
    for (Index k = 0; k < first->layer.inputs; ++k) first->in[k] = input[k];
    for (const auto* stage = first; stage != last; ++stage) forward(*stage, weights);

    const Index outputs = last->layer.neurons;
    const auto fromOutputs = [&](Index j, Pair a, bool sloped) __attribute__((always_inline)) {
      const Pair t{target[j], target[std::min(j + 1, outputs - 1)]};
      setDelta(*last, j, factor * (a - t), sloped, gradient);
    };
    if (last->isLinear()) {
      for (Index j = 0; j < outputs; j += 2) fromOutputs(j, netInputs(*last, j, weights), false);
    } else {
      forward(*last, weights);
      for (Index j = 0; j < outputs; j += 2) fromOutputs(j, simd::load(last->a + j), squared);
    }

    for (const auto* next = last; next != first; --next) {
      for (Index j = 0; j < next->layer.inputs; j += 2) {
        setDelta(next[-1], j, blame(*next, j, weights), true, gradient);
      }
    }
  }

 private:
  /// n and a, and the slope da/dn, which waits in `delta`.
  [[gnu::always_inline]] static void forward(const Stage<double>& stage, const double* weights) {
    const Index neurons = stage.layer.neurons;
    for (Index j = 0; j < neurons; j += 2) simd::store(stage.n + j, netInputs(stage, j, weights));
    stage.activation.withSlopes(stage.n, stage.a, stage.delta, neurons);
  }

  /// W·input for neurons j and j + 1. An odd last neuron is done twice.
  [[gnu::always_inline]] static Pair netInputs(const Stage<double>& stage, Index j,
                                               const double* weights) {
    const Index inputs = stage.layer.inputs;
    const double* const in = stage.in;
    const double* const w = weights + stage.layer.offset + j * (inputs + 1);
    const double* const v = j + 1 < stage.layer.neurons ? w + inputs + 1 : w;
    Pair sum{w[inputs], v[inputs]};
    Index k = 0;
    if (inputs >= 4) {
      Pair ofW{};
      Pair ofV{};
      for (; k + 1 < inputs; k += 2) {
        ofW += simd::load(w + k) * simd::load(in + k);
        ofV += simd::load(v + k) * simd::load(in + k);
      }
      sum += Pair{ofW[0], ofV[0]} + Pair{ofW[1], ofV[1]};
    }
    for (; k < inputs; ++k) sum += Pair{w[k], v[k]} * in[k];
    return sum;
  }

  /// Wᵀδ for a stage's inputs k and k + 1. After an odd last input comes a bias, which is unused.
  [[gnu::always_inline]] static Pair blame(const Stage<double>& stage, Index k,
                                           const double* weights) {
    const double* w = weights + stage.layer.offset + k;
    Pair sum = simd::load(w) * stage.delta[0];
    for (Index j = 1; j < stage.layer.neurons; ++j) {
      w += stage.layer.rowLength();
      sum += simd::load(w) * stage.delta[j];
    }
    return sum;
  }

  /// Keeps δ for neurons j and j + 1, and writes their gradients.
  [[gnu::always_inline]] static void setDelta(const Stage<double>& stage, Index j, Pair blame,
                                              bool sloped, double* gradient) {
    const Index inputs = stage.layer.inputs;
    const double* const in = stage.in;
    const bool both = j + 1 < stage.layer.neurons;
    double* const row = gradient + stage.layer.offset + j * (inputs + 1);
    const Pair delta = sloped ? blame * simd::load(stage.delta + j) : blame;
    simd::store(stage.delta + j, delta);
    writeRow(delta[0], in, inputs, row);
    if (both) writeRow(delta[1], in, inputs, row + inputs + 1);
  }

  /// ∂loss/∂w = δ · input, where a bias's input is 1.
  [[gnu::always_inline]] static void writeRow(double delta, const double* in, Index inputs,
                                              double* row) {
    Index k = 0;
    for (; k + 1 < inputs; k += 2) simd::store(row + k, delta * simd::load(in + k));
    if (k < inputs) {
      simd::store(row + k, delta * Pair{in[k], 1});
    } else {
      row[k] = delta;
    }
  }

  std::vector<double> buffer_;
  std::vector<Stage<double>> stages_;
};

}  // namespace bplab
