#pragma once

#include "core/training/damped_method.hpp"

namespace bplab {

/// Levenberg-Marquardt. JᵀJ stands in for the Hessian of a squared loss. With a small mu the step
/// is Gauss-Newton's; with a large one it is a short step down the gradient.
///
///   (JᵀJ + mu·I)·Δw = −Jᵀe
class LevenbergMarquardt final : public DampedMethod {
 public:
  explicit LevenbergMarquardt(const Dimensions& size) : DampedMethod(size, 0.001) {}

  Outcome step(Objective& objective, Point& here) override {
    // Any penalty joins in on the scale of the raw sums JᵀJ and Jᵀe.
    const double toRawSums = 1 / (2 * objective.errorWeight());
    pull_.setZero();
    objective.addPenaltyGradient(here.weights, toRawSums, pull_);
    const Damping damping{.fixed = toRawSums * objective.penalty.l2, .perMu = 1};
    return search(objective, here, pull_, damping,
                  [&](const Vector& weights) { return objective.value(weights) < here.value; });
  }

 private:
  Vector pull_ = Vector(size().weights);
};

inline constexpr MethodInfo trainlm{.name = "trainlm",
                                    .title = "Levenberg-Marquardt",
                                    .family = MethodInfo::Family::leastSquares,
                                    .create = create<LevenbergMarquardt>,
                                    .rate = "mu",
                                    .defaultMinGrad = 1e-7};

}  // namespace bplab
