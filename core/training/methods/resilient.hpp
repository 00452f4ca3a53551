#pragma once

#include <algorithm>

#include "core/training/method.hpp"

namespace bplab {

/// Rprop (Riedmiller and Braun, 1993), without undoing steps. Only the gradient's sign counts.
/// Each weight has its own step δ, which grows while that sign holds and shrinks when it flips.
///
///   Δw = −sign(g)·δ
class Resilient final : public Method {
 public:
  using Method::Method;

  Outcome step(Objective& objective, Point& here) override {
    if (started_ == 0) steps_.setConstant(delta0_);
    started_ = 1;
    for (Index i = 0; i < steps_.size(); ++i) {
      const double sign = Eigen::numext::sign(here.gradient[i]);
      if (sign * lastSigns_[i] > 0) steps_[i] *= deltInc_;
      if (sign * lastSigns_[i] < 0) steps_[i] *= deltDec_;
      steps_[i] = std::min(steps_[i], deltaMax_);
      here.weights[i] -= sign * steps_[i];
      lastSigns_[i] = sign;
    }
    objective.evaluate(here);
    return Outcome::accepted;
  }

 private:
  const double& delta0_ = parameter({"delta0", 0.07, positive});
  const double& deltInc_ = parameter({"delt_inc", 1.2, 1});
  const double& deltDec_ = parameter({"delt_dec", 0.5, positive, 1});
  const double& deltaMax_ = parameter({"deltamax", 50, positive});
  double& started_ = number();
  Vector& steps_ = vector();
  Vector& lastSigns_ = vector();
};

inline constexpr MethodInfo trainrp{.name = "trainrp",
                                    .title = "Resilient back-propagation",
                                    .family = MethodInfo::Family::gradient,
                                    .create = create<Resilient>,
                                    .rate = "",
                                    .defaultMinGrad = 1e-5};

}  // namespace bplab
