#pragma once

#include <vector>

#include "core/types.hpp"

namespace bplab {

/// The smallest and largest value of each column.
std::vector<Interval> rangesOf(const Matrix& values);

/// scaled = (value − centre) / spread + offset, column by column. A constant column has spread 0,
/// and goes to `offset` whatever its later values.
struct Scaling {
  Vector centre;
  Vector spread;
  double offset = 0;

  static Scaling identity(Index columns);
  /// Sends each column's range onto `to`.
  static Scaling between(const std::vector<Interval>& from, Interval to);
  /// Gives each column mean 0 and sample standard deviation 1.
  static Scaling standard(const Matrix& values);

  [[nodiscard]] bool isFinite() const { return centre.allFinite() && spread.allFinite(); }
  [[nodiscard]] Matrix apply(Matrix values) const;
  [[nodiscard]] Matrix undo(Matrix values) const;
};

}  // namespace bplab
