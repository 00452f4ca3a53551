#pragma once

#include "core/training/line_search_method.hpp"

namespace bplab {

/// One-step secant (Battiti, 1992): BFGS that remembers only the last step, so it stores no matrix.
///
///   d = −g + A·s + B·y      B = sᵀg / sᵀy      A = yᵀg / sᵀy − (1 + yᵀy / sᵀy)·B
class OneStepSecant final : public LineSearchMethod {
 public:
  explicit OneStepSecant(const Dimensions& size) : LineSearchMethod(size, Search::loose) {}

 private:
  bool turn(Vector& d, const LastStep& last) override {
    const double sy = last.s.dot(last.y);
    if (last.sinceReset >= size().weights || !(sy > 0)) return false;
    const double b = last.s.dot(last.g) / sy;
    const double a = last.y.dot(last.g) / sy - (1 + last.y.squaredNorm() / sy) * b;
    d = a * last.s + b * last.y - last.g;
    return true;
  }
};

inline constexpr MethodInfo trainoss{.name = "trainoss",
                                     .title = "One-step secant",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<OneStepSecant>,
                                     .rate = "",
                                     .defaultMinGrad = 1e-10};

}  // namespace bplab
