#pragma once

#include "core/types.hpp"

namespace bplab::simd {

/// Solves (A + shift·I)x = b for a symmetric A, as L·Lᵀ. Unlike Eigen's LLT it allocates nothing
/// at any size, and it runs on the same tiles as the rest of training.
class Cholesky {
 public:
  explicit Cholesky(Index order);

  /// Reads the lower triangle of `matrix`. False when the sum is not positive definite.
  bool factor(const RowMajorMatrix& matrix, double shift);
  void solveInPlace(Eigen::Ref<Vector> right) const;
  /// The trace of (A + shift·I)⁻¹.
  double inverseTrace();

 private:
  static constexpr Index panelWidth = 4;

  RowMajorMatrix lower_;
  /// Reciprocals of L's diagonal.
  Vector inverses_;
  Eigen::Matrix<double, Eigen::Dynamic, panelWidth, Eigen::RowMajor> panel_;
  Vector column_;
};

}  // namespace bplab::simd
