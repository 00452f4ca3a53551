#pragma once

#include "core/network/network.hpp"

namespace bplab {

/// l1·Σ|w| + ½·l2·Σw², over all weights but the biases.
struct Penalty {
  double l1 = 0;
  double l2 = 0;

  [[nodiscard]] bool any() const { return l1 != 0 || l2 != 0; }

  [[nodiscard]] double value(const Network& network, const Vector& weights) const {
    if (!any()) return 0;
    double total = 0;
    for (const Layer& layer : network.layers()) {
      const auto w = layer.of(weights).leftCols(layer.inputs).array();
      total += (l1 * w.abs() + l2 / 2 * w.square()).sum();
    }
    return total;
  }

  /// Adds `share` of the penalty's gradient.
  void addGradient(const Network& network, const Vector& weights, double share,
                   Vector& gradient) const {
    if (!any()) return;
    for (const Layer& layer : network.layers()) {
      const auto w = layer.of(weights).leftCols(layer.inputs).array();
      layer.of(gradient).leftCols(layer.inputs).array() += share * (l1 * w.sign() + l2 * w);
    }
  }
};

}  // namespace bplab
