#include "core/simd/cholesky.hpp"

#include <cmath>

#include "core/simd/products.hpp"

namespace bplab::simd {

Cholesky::Cholesky(Index order)
    : lower_(order, order), inverses_(order), panel_(order, panelWidth), column_(order) {}

bool Cholesky::factor(const RowMajorMatrix& matrix, double shift) {
  const Index order = lower_.rows();
  const Rows<const double> lower{lower_.data(), order};
  for (Index first = 0; first < order; first += panelWidth) {
    const Index end = std::min(first + panelWidth, order);
    // Nearly all the work: what the finished columns take from this panel.
    dots(lower.from(first), order - first, lower.from(first), end - first, first,
         Rows<double>{&panel_(first, 0), panelWidth}, Write::replace);
    for (Index j = first; j < end; ++j) {
      const auto remainder = [&](Index i) {
        double value = matrix(i, j) - panel_(i, j - first);
        for (Index k = first; k < j; ++k) value -= lower_(i, k) * lower_(j, k);
        return value;
      };
      const double pivot = remainder(j) + shift;
      if (!(pivot > 0)) return false;
      const double inverse = 1 / std::sqrt(pivot);
      inverses_[j] = inverse;
      for (Index i = j + 1; i < order; ++i) lower_(i, j) = remainder(i) * inverse;
    }
  }
  return true;
}

void Cholesky::solveInPlace(Eigen::Ref<Vector> right) const {
  const Index order = lower_.rows();
  for (Index i = 0; i < order; ++i) {
    right[i] = (right[i] - lower_.row(i).head(i).dot(right.head(i))) * inverses_[i];
  }
  for (Index i = order - 1; i >= 0; --i) {
    right[i] *= inverses_[i];
    right.head(i) -= right[i] * lower_.row(i).head(i).transpose();
  }
}

double Cholesky::inverseTrace() {
  // The trace is the sum of squares of L⁻¹, found a column at a time.
  const Index order = lower_.rows();
  double trace = 0;
  for (Index j = 0; j < order; ++j) {
    column_[0] = inverses_[j];
    for (Index i = j + 1; i < order; ++i) {
      column_[i - j] = -lower_.row(i).segment(j, i - j).dot(column_.head(i - j)) * inverses_[i];
    }
    trace += column_.head(order - j).squaredNorm();
  }
  return trace;
}

}  // namespace bplab::simd
