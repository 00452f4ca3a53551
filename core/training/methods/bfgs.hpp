#pragma once

#include "core/training/line_search_method.hpp"
#include "core/training/system_order.hpp"

namespace bplab {

/// BFGS: Newton's method, with the curvature learnt from how the gradient changes along each step.
/// Keeping the inverse Hessian M gives the same directions as solving H·d = −g, in O(n²) time.
///
///   M ← M + (1 + yᵀMy / sᵀy)·ssᵀ / sᵀy − (s·yᵀM + My·sᵀ) / sᵀy      d = −M·g
class Bfgs final : public LineSearchMethod {
 public:
  explicit Bfgs(const Dimensions& size) : LineSearchMethod(size, Search::loose) {}

 private:
  bool turn(Vector& d, const LastStep& last) override {
    Eigen::Map<Matrix> m(inverseHessian_.data(), order_, order_);
    if (last.sinceReset == 1) m.setIdentity();

    // Without positive curvature along the step, the update would point M uphill.
    const double sy = last.s.dot(last.y);
    if (sy > 0) {
      my_.noalias() = m * last.y;
      // The update is s·uᵀ + u·sᵀ.
      u_ = ((1 + last.y.dot(my_) / sy) / 2 * last.s - my_) / sy;
      for (Index j = 0; j < order_; ++j) m.col(j) += u_[j] * last.s + last.s[j] * u_;
    }
    d.noalias() = m * last.g;
    d = -d;
    return true;
  }

  Index order_ = checkedOrder(size().weights, size().weights);
  Vector& inverseHessian_ = vector(order_ * order_);
  Vector my_ = Vector(order_);
  Vector u_ = Vector(order_);
};

inline constexpr MethodInfo trainbfg{.name = "trainbfg",
                                     .title = "BFGS quasi-Newton",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<Bfgs>,
                                     .rate = "",
                                     .defaultMinGrad = 1e-6};

}  // namespace bplab
