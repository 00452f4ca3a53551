#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/training/method.hpp"

namespace bplab {

/// Scaled conjugate gradients (Møller, 1993). In place of a line search it measures the curvature
/// δ along the direction p, and jumps to the minimum of that parabola. λ adds curvature, and so
/// shortens the jump, whenever the parabola has proved a poor guide.
class ScaledConjugateGradient final : public Method {
 public:
  using Method::Method;

  Outcome step(Objective& objective, Point& here) override {
    if (epochs_++ == 0) p_ = -here.gradient;
    const double pSquared = p_.squaredNorm();
    const double descent = -p_.dot(here.gradient);
    if (!(pSquared > 0) || !std::isfinite(lambda_)) return Outcome::minStep;

    if (lastFailed_ == 0) delta_ = curvature(objective, here, std::sqrt(pSquared));
    delta_ += (lambda_ - lambdaInDelta_) * pSquared;
    if (delta_ <= 0) {
      const double raised = 2 * (lambda_ - delta_ / pSquared);
      delta_ = lambda_ * pSquared - delta_;
      lambda_ = raised;
    }

    trial_.weights = here.weights + descent / delta_ * p_;
    if (trial_.weights == here.weights) return Outcome::minStep;
    objective.evaluate(trial_);
    // The fall in error, as a share of the fall that the parabola promised.
    const double agreement = std::isfinite(trial_.value)
                                 ? 2 * delta_ * (here.value - trial_.value) / (descent * descent)
                                 : -1;

    const bool succeeded = agreement >= 0;
    lastFailed_ = succeeded ? 0 : 1;
    lambdaInDelta_ = succeeded ? 0 : lambda_;
    if (succeeded) {
      turn(trial_.gradient, here.gradient, descent);
      std::swap(here, trial_);
    }
    if (agreement >= 0.75) lambda_ = std::max(lambda_ / 4, positive);
    if (agreement < 0.25) lambda_ += delta_ * (1 - agreement) / pSquared;
    return succeeded ? Outcome::accepted : Outcome::rejected;
  }

 private:
  /// pᵀHp, from the change in the gradient over a tiny step along p.
  double curvature(Objective& objective, const Point& here, double pLength) {
    const double nudge = sigma_ / pLength;
    trial_.weights = here.weights + nudge * p_;
    objective.evaluate(trial_);
    return p_.dot(trial_.gradient - here.gradient) / nudge;
  }

  void turn(const Vector& g, const Vector& oldG, double descent) {
    const bool restart = std::fmod(epochs_, static_cast<double>(size().weights)) == 0;
    const double beta = restart ? 0 : (g.squaredNorm() - g.dot(oldG)) / descent;
    p_ = beta * p_ - g;
  }

  const double& sigma_ = parameter({"sigma", 5e-5, positive});
  double& lambda_ = parameter({"lambda", 5e-7, positive});
  Vector& p_ = vector();
  double& delta_ = number();
  /// The part of λ that δ already includes, after a failed step.
  double& lambdaInDelta_ = number();
  double& lastFailed_ = number();
  double& epochs_ = number();
  Point trial_{size().weights};
};

inline constexpr MethodInfo trainscg{.name = "trainscg",
                                     .title = "Scaled conjugate gradient",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<ScaledConjugateGradient>,
                                     .rate = "lambda",
                                     .defaultMinGrad = 1e-6};

}  // namespace bplab
