#pragma once

#include <cmath>

#include "core/training/line_search_method.hpp"

namespace bplab {

/// Conjugate gradients: each direction keeps a share β of the last one, chosen so that a step
/// along it does not undo the steps before. On a quadratic in n weights, n epochs find the minimum.
///
///   d ← −g + β·d, starting afresh every n epochs
class ConjugateGradient : public LineSearchMethod {
 public:
  explicit ConjugateGradient(const Dimensions& size) : LineSearchMethod(size, Search::tight) {}

 private:
  bool turn(Vector& d, const LastStep& last) final {
    if (last.sinceReset >= size().weights) return false;
    d = beta(last) * d - last.g;
    return true;
  }

  [[nodiscard]] virtual double beta(const LastStep& last) const = 0;
};

/// β = gᵀg / g_oldᵀg_old
class FletcherReeves final : public ConjugateGradient {
 public:
  using ConjugateGradient::ConjugateGradient;

 private:
  [[nodiscard]] double beta(const LastStep& last) const override {
    return last.g.squaredNorm() / last.oldG.squaredNorm();
  }
};

/// β = yᵀg / g_oldᵀg_old
class PolakRibiere final : public ConjugateGradient {
 public:
  using ConjugateGradient::ConjugateGradient;

 private:
  [[nodiscard]] double beta(const LastStep& last) const override {
    return last.y.dot(last.g) / last.oldG.squaredNorm();
  }
};

inline constexpr MethodInfo traincgf{.name = "traincgf",
                                     .title = "Fletcher-Reeves conjugate gradient",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<FletcherReeves>,
                                     .rate = "",
                                     .defaultMinGrad = 1e-10};

inline constexpr MethodInfo traincgp{.name = "traincgp",
                                     .title = "Polak-Ribière conjugate gradient",
                                     .family = MethodInfo::Family::curvature,
                                     .create = create<PolakRibiere>,
                                     .rate = "",
                                     .defaultMinGrad = 1e-10};

}  // namespace bplab
