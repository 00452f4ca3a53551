#pragma once

#include "core/simd/pack.hpp"
#include "core/training/batch_method.hpp"

namespace bplab {

/// Each step keeps a share of the last one, which smooths zigzags and speeds up long slopes.
///
///   Δw ← mc·Δw − (1 − mc)·lr·g
class Momentum final : public BatchMethod {
 public:
  using BatchMethod::BatchMethod;

 private:
  void update(Vector& weights, const Vector& gradient) override {
    simd::inOnePass(weights, change_, gradient,
                    [lr = lr_, mc = mc_](auto& w, auto& change, auto g) {
                      change = mc * change - (1 - mc) * lr * g;
                      w += change;
                    });
  }

  const double& lr_ = parameter(learningRate(0.01));
  const double& mc_ = parameter(momentumConstant);
  Vector& change_ = vector();
};

inline constexpr MethodInfo traingdm{.name = "traingdm",
                                     .title = "Gradient descent with momentum",
                                     .family = MethodInfo::Family::gradient,
                                     .create = create<Momentum>,
                                     .rate = "lr",
                                     .defaultMinGrad = 1e-5};

}  // namespace bplab
