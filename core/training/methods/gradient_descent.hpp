#pragma once

#include "core/training/batch_method.hpp"

namespace bplab {

/// Steepest descent; for a single neuron, the delta rule.
///
///   Δw = −lr·g
class GradientDescent final : public BatchMethod {
 public:
  using BatchMethod::BatchMethod;

 private:
  void update(Vector& weights, const Vector& gradient) override { weights -= lr_ * gradient; }

  const double& lr_ = parameter(learningRate(0.01));
};

inline constexpr MethodInfo traingd{.name = "traingd",
                                    .title = "Gradient descent",
                                    .family = MethodInfo::Family::gradient,
                                    .create = create<GradientDescent>,
                                    .rate = "lr",
                                    .defaultMinGrad = 1e-5};

}  // namespace bplab
