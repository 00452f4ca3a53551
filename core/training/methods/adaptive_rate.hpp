#pragma once

#include <utility>

#include "core/training/method.hpp"

namespace bplab {

/// Gradient descent that tries each step first. A step that raises the error by more than the
/// factor max_perf_inc is thrown away and the rate shrinks; one that lowers it grows the rate.
class AdaptiveRate : public Method {
 public:
  using Method::Method;

  Outcome step(Objective& objective, Point& here) override {
    trial_.weights = here.weights + propose(here.gradient);
    objective.evaluate(trial_);
    // Written so that an overflow to NaN is rejected too.
    if (!(trial_.value <= maxPerfInc_ * here.value)) {
      lr_ *= lrDec_;
      wasRejected_ = 1;
      return Outcome::rejected;
    }
    if (trial_.value < here.value) lr_ *= lrInc_;
    wasRejected_ = 0;
    std::swap(here, trial_);
    return Outcome::accepted;
  }

 private:
  /// Δw ← mc·Δw − (1 − mc)·lr·g, without momentum right after a rejected step.
  const Vector& propose(const Vector& gradient) {
    const double mc = momentum();
    if (mc == 0 || wasRejected_ != 0) return change_ = -lr_ * gradient;
    return change_ = mc * change_ - (1 - mc) * lr_ * gradient;
  }

  [[nodiscard]] virtual double momentum() const { return 0; }

  double& lr_ = parameter(learningRate(0.01));
  const double& lrInc_ = parameter({"lr_inc", 1.05, 1});
  const double& lrDec_ = parameter({"lr_dec", 0.7, positive, 1});
  const double& maxPerfInc_ = parameter({"max_perf_inc", 1.04, 1});
  double& wasRejected_ = number();
  Vector& change_ = vector();
  Point trial_{size().weights};
};

class AdaptiveRateWithMomentum final : public AdaptiveRate {
 public:
  using AdaptiveRate::AdaptiveRate;

 private:
  [[nodiscard]] double momentum() const override { return mc_; }

  const double& mc_ = parameter(momentumConstant);
};

inline constexpr MethodInfo traingda{.name = "traingda",
                                     .title = "Adaptive rate",
                                     .family = MethodInfo::Family::gradient,
                                     .create = create<AdaptiveRate>,
                                     .rate = "lr",
                                     .defaultMinGrad = 1e-5};

inline constexpr MethodInfo traingdx{.name = "traingdx",
                                     .title = "Adaptive rate with momentum",
                                     .family = MethodInfo::Family::gradient,
                                     .create = create<AdaptiveRateWithMomentum>,
                                     .rate = "lr",
                                     .defaultMinGrad = 1e-5};

}  // namespace bplab
