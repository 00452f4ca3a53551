#pragma once

#include "core/training/batch_method.hpp"

namespace bplab {

/// Adam (Kingma and Ba, 2015): momentum, with each weight's step divided by its recent gradients'
/// size. Both averages start at zero; dividing by 1 − βᵗ corrects for that.
///
///   m ← β₁·m + (1 − β₁)·g      v ← β₂·v + (1 − β₂)·g²
///   Δw = −lr · (m / (1 − β₁ᵗ)) / (√(v / (1 − β₂ᵗ)) + ε)
class Adam final : public BatchMethod {
 public:
  using BatchMethod::BatchMethod;

 private:
  void update(Vector& weights, const Vector& gradient) override {
    mean_ = beta1_ * mean_ + (1 - beta1_) * gradient;
    meanSquare_ = beta2_ * meanSquare_ + (1 - beta2_) * gradient.cwiseAbs2();
    beta1Power_ *= beta1_;
    beta2Power_ *= beta2_;
    weights.array() -= lr_ / (1 - beta1Power_) * mean_.array() /
                       ((1 / (1 - beta2Power_) * meanSquare_.array()).sqrt() + epsilon_);
  }

  const double& lr_ = parameter(learningRate(0.001));
  const double& beta1_ = parameter({"beta1", 0.9, 0, 0.999999});
  const double& beta2_ = parameter({"beta2", 0.999, 0, 0.999999});
  const double& epsilon_ = parameter({"epsilon", 1e-8, positive});
  Vector& mean_ = vector();
  Vector& meanSquare_ = vector();
  double& beta1Power_ = number(1);
  double& beta2Power_ = number(1);
};

inline constexpr MethodInfo adam{.name = "adam",
                                 .title = "Adam",
                                 .family = MethodInfo::Family::gradient,
                                 .create = create<Adam>,
                                 .rate = "lr",
                                 .defaultMinGrad = 1e-5};

}  // namespace bplab
