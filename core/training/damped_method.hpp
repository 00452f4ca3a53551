#pragma once

#include <algorithm>

#include "core/training/damped_system.hpp"
#include "core/training/method.hpp"

namespace bplab {

/// The loop that Levenberg-Marquardt and Bayesian regularisation share: raise mu until a step
/// makes things better, take that step, and lower mu for the next epoch.
class DampedMethod : public Method {
 public:
  DampedMethod(const Dimensions& size, double initialMu)
      : Method(size), mu_(parameter({"mu", initialMu, positive})), system_(size) {}

  [[nodiscard]] int retries() const override { return retries_; }

 protected:
  /// λ = fixed + perMu·mu
  struct Damping {
    double fixed;
    double perMu;
  };

  template <class IsBetter>
  Outcome search(Objective& objective, Point& here, const Vector& pull, Damping damping,
                 IsBetter isBetter) {
    constexpr double smallestMu = 1e-20;
    system_.linearise(objective, here.weights);
    for (retries_ = 0; mu_ <= muMax_; mu_ *= muInc_, ++retries_) {
      if (!system_.solve(damping.fixed + damping.perMu * mu_, pull, trial_)) continue;
      objective.holdFrozen(trial_);
      trial_ += here.weights;
      if (!isBetter(trial_)) continue;
      here.weights = trial_;
      objective.evaluate(here);
      mu_ = std::max(mu_ * muDec_, smallestMu);
      return Outcome::accepted;
    }
    return Outcome::muMax;
  }

  DampedSystem& system() { return system_; }

 private:
  double& mu_;
  const double& muDec_ = parameter({"mu_dec", 0.1, positive, 1});
  // Bounded away from 1 and infinity, so that an epoch always ends.
  const double& muInc_ = parameter({"mu_inc", 10, 1.01});
  const double& muMax_ = parameter({"mu_max", 1e10, positive, 1e300});
  DampedSystem system_;
  Vector trial_ = Vector(size().weights);
  int retries_ = 0;
};

}  // namespace bplab
