#pragma once

#include <vector>

#include "core/data/samples.hpp"
#include "core/training/network_objective.hpp"

namespace bplab {

struct LayerTrace {
  Vector n;
  Vector a;
  /// da/dn; for softmax, each output's slope in its own net input.
  Vector slope;
  /// ∂loss/∂a.
  Vector blame;
  /// ∂loss/∂n.
  Vector delta;
};

/// Every number in one plain gradient step on one sample.
struct Trace {
  Vector input;
  Vector target;
  /// Target minus output.
  Vector error;
  double loss = 0;
  std::vector<LayerTrace> layers;
  Vector gradient;
  Vector change;
  Vector updated;
};

/// `sample` is one scaled row. The `frozen` weights have a gradient but do not change.
Trace trace(const Problem& problem, const Vector& weights, const Samples& sample, double rate,
            const std::vector<Index>& frozen = {});

}  // namespace bplab
