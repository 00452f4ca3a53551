#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "core/network/pass.hpp"

namespace bplab {

struct Loss {
  std::string_view name;
  /// Σ(a − t)² if true, otherwise cross-entropy.
  bool squared;
  /// A mean over the rows (and over the outputs too, if squared) rather than a sum.
  bool mean;
  double factor;

  /// The loss is this times the sum that `lossSum` gives.
  [[nodiscard]] double weight(Index rows, Index outputs) const {
    return mean ? factor / static_cast<double>(squared ? rows * outputs : rows) : factor;
  }

  /// ∂loss/∂a for a squared loss, or ∂loss/∂n for cross-entropy, is this times a − t.
  [[nodiscard]] double deltaFactor(double weight) const { return squared ? 2 * weight : weight; }
};

inline constexpr std::array losses{
    Loss{.name = "mse", .squared = true, .mean = true, .factor = 1},
    Loss{.name = "sse", .squared = true, .mean = false, .factor = 1},
    Loss{.name = "half-sse", .squared = true, .mean = false, .factor = 0.5},
    Loss{.name = "crossentropy", .squared = false, .mean = true, .factor = 1},
};

inline const Loss& lossNamed(std::string_view name) { return named(losses, name, "training.loss"); }

namespace detail {

template <class T>
bool endsInSoftmax(const Pass<T>& pass) {
  return pass.output().layer.activation->name == "softmax";
}

/// Calls `action(i, e)` with each pack of errors a − t, which are zero in the padding.
template <class T, class Action>
void forEachError(const Pass<T>& pass, Action action) {
  const Index width = pass.width();
  const Index end = pass.output().layer.neurons * width;
  const T* const a = pass.output().a;
  const T* const t = pass.targets();
  const T* const mask = pass.mask();
  for (Index row = 0; row < end; row += width) {
    for (Index s = 0; s < width; s += simd::lanes<T>) {
      action(row + s, (simd::load(a + row + s) - simd::load(t + row + s)) * simd::load(mask + s));
    }
  }
}

/// −Σ t·ln a for softmax, and −Σ t·ln a + (1 − t)·ln(1 − a) for logsig. Both are worked from the
/// net inputs, because a rounds to 0 or 1 long before the loss stops changing.
template <class T>
double crossEntropySum(const Pass<T>& pass) {
  const Index outputs = pass.output().layer.neurons;
  const auto n = pass.samplesOf(pass.output().n, outputs);
  const auto a = pass.samplesOf(pass.output().a, outputs);
  const auto t = pass.samplesOf(pass.targets(), outputs);
  const bool softmax = endsInSoftmax(pass);
  double total = 0;
  for (Index s = 0; s < pass.count(); ++s) {
    const T logOfSum = softmax ? n.row(s).maxCoeff() - std::log(a.row(s).maxCoeff()) : 0;
    for (Index j = 0; j < outputs; ++j) {
      const T net = n(s, j);
      total += softmax ? t(s, j) * (logOfSum - net)
                       : std::max<T>(net, 0) - t(s, j) * net + std::log1p(std::exp(-std::abs(net)));
    }
  }
  return total;
}

}  // namespace detail

/// The block's unweighted loss, after a forward pass.
template <class T>
double lossSum(const Loss& loss, const Pass<T>& pass) {
  if (!loss.squared) return detail::crossEntropySum(pass);
  simd::Pack<T> total{};
  detail::forEachError(pass, [&](Index, simd::Pack<T> error) { total += error * error; });
  return simd::sum(total);
}

/// Starts the backward pass: the output layer's ∂loss/∂n.
template <class T>
void setOutputDelta(const Loss& loss, double weight, const Pass<T>& pass) {
  T* const delta = pass.output().delta;
  const auto factor = static_cast<T>(loss.deltaFactor(weight));
  detail::forEachError(
      pass, [&](Index i, simd::Pack<T> error) { simd::store(delta + i, factor * error); });
  // Cross-entropy's derivative cancels the activation's slope, leaving just a − t. For softmax
  // that takes each row of targets to sum to 1.
  if (loss.squared) pass.throughActivation(pass.output());
}

}  // namespace bplab
