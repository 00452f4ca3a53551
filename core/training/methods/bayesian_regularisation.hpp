#pragma once

#include "core/training/damped_method.hpp"

namespace bplab {

/// Bayesian regularisation (MacKay, 1992; Foresee and Hagan, 1997): Levenberg-Marquardt on
/// β·eᵀe + α·wᵀw, with α and β estimated from the data after every step.
///
///   (β·JᵀJ + (α + mu)·I)·Δw = −(β·Jᵀe + α·w)
///   γ = n − α·tr[(β·JᵀJ + α·I)⁻¹]      α = γ / 2wᵀw      β = (N − γ) / 2eᵀe
///
/// γ counts the weights that the data really determine, out of n; N is the number of errors.
class BayesianRegularisation final : public DampedMethod {
 public:
  explicit BayesianRegularisation(const Dimensions& size) : DampedMethod(size, 0.005) {}

  Outcome step(Objective& objective, Point& here) override {
    const double errorWeight = objective.errorWeight();
    if (beta_ == 0) estimate(here.loss / errorWeight, here.weights.squaredNorm());

    const auto cost = [&](double loss, const Vector& weights) {
      return beta_ * (loss / errorWeight) + alpha_ * weights.squaredNorm();
    };
    const double costHere = cost(here.loss, here.weights);
    // The equation above, divided through by β.
    const Damping damping{.fixed = alpha_ / beta_, .perMu = 1 / beta_};
    pull_ = damping.fixed * here.weights;
    const Outcome outcome = search(objective, here, pull_, damping, [&](const Vector& weights) {
      return cost(objective.loss(weights), weights) < costHere;
    });

    if (outcome == Outcome::accepted) {
      gamma_ = system().effectiveParameters(damping.fixed).value_or(gamma_);
      estimate(here.loss / errorWeight, here.weights.squaredNorm());
    }
    return outcome;
  }

 private:
  void estimate(double squaredErrors, double squaredWeights) {
    const double spare = static_cast<double>(size().terms) - gamma_;
    alpha_ = squaredWeights > 0 ? gamma_ / (2 * squaredWeights) : 1;
    beta_ = squaredErrors > 0 && spare > 0 ? spare / (2 * squaredErrors) : 1;
  }

  double& alpha_ = number();
  double& beta_ = number();
  double& gamma_ = number(static_cast<double>(size().weights));
  Vector pull_ = Vector(size().weights);
};

inline constexpr MethodInfo trainbr{.name = "trainbr",
                                    .title = "Bayesian regularisation",
                                    .family = MethodInfo::Family::leastSquares,
                                    .create = create<BayesianRegularisation>,
                                    .rate = "mu",
                                    .defaultMinGrad = 1e-7,
                                    .regularises = true};

}  // namespace bplab
