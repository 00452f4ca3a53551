#pragma once

#include <cmath>

#include "core/training/line_search_method.hpp"

namespace bplab {

/// Conjugate gradients with Beale's restarts and Powell's tests for them (Powell, 1977). A restart
/// keeps the direction in hand as dₜ, with its yₜ, and later directions stay conjugate to it.
///
///   d ← −g + (gᵀy / dᵀy)·d + (gᵀyₜ / dₜᵀyₜ)·dₜ, without the last term at a restart
class PowellBeale final : public LineSearchMethod {
 public:
  explicit PowellBeale(const Dimensions& size) : LineSearchMethod(size, Search::tight) {}

 private:
  bool turn(Vector& d, const LastStep& last) override {
    const Vector& g = last.g;
    const double gSquared = g.squaredNorm();
    const double beta = g.dot(last.y) / d.dot(last.y);

    const bool stillOrthogonal = std::abs(last.oldG.dot(g)) < 0.2 * gSquared;
    if (last.sinceReset > 1 && stillOrthogonal &&
        ++sinceRestart_ < static_cast<double>(size().weights)) {
      candidate_ = beta * d + g.dot(restartY_) / restartD_.dot(restartY_) * restartD_ - g;
      const double slope = g.dot(candidate_);
      if (slope >= -1.2 * gSquared && slope <= -0.8 * gSquared) {
        d = candidate_;
        return true;
      }
    }
    restartD_ = d;
    restartY_ = last.y;
    sinceRestart_ = 1;
    d = beta * d - g;
    return true;
  }

  Vector& restartD_ = vector();
  Vector& restartY_ = vector();
  double& sinceRestart_ = number();
  Vector candidate_ = Vector(size().weights);
};

inline constexpr MethodInfo traincgb{.name = "traincgb",
                                     .title = "Powell-Beale conjugate gradient",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<PowellBeale>,
                                     .rate = "",
                                     .defaultMinGrad = 1e-10};

}  // namespace bplab
