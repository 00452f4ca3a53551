#pragma once

#include <optional>

#include "core/simd/cholesky.hpp"
#include "core/training/method.hpp"

namespace bplab {

/// The equations (JᵀJ + λI)·Δw = −(Jᵀe + pull), for any damping λ.
///
/// JᵀJ is gathered a block of rows at a time, so memory does not grow with the rows. With more
/// weights than error terms, the same Δw comes from a smaller system in JJᵀ.
class DampedSystem {
 public:
  explicit DampedSystem(const Dimensions& size);

  /// Forms J and e at these weights.
  void linearise(Objective& objective, const Vector& weights);
  /// False when rounding makes the system singular; more damping cures that.
  bool solve(double damping, const Vector& pull, Vector& change);
  /// n − λ·tr[(JᵀJ + λI)⁻¹]
  std::optional<double> effectiveParameters(double damping);

 private:
  [[nodiscard]] bool isWide() const { return terms_ < weights_; }

  Index weights_;
  Index terms_;
  Index order_;
  RowMajorMatrix block_;
  /// The lower triangle of JᵀJ with (Jᵀe)ᵀ as one more row, or of JJᵀ when wide.
  RowMajorMatrix gram_;
  simd::Cholesky cholesky_;
  // Only when wide: J, its rows padded to whole packs, then e, and the small system's solution.
  RowMajorMatrix jacobian_;
  Vector errors_;
  Vector solution_;
};

}  // namespace bplab
