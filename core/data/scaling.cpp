#include "core/data/scaling.hpp"

#include <cmath>

namespace bplab {

std::vector<Interval> rangesOf(const Matrix& values) {
  std::vector<Interval> ranges;
  for (const auto& column : values.colwise()) {
    ranges.push_back({column.minCoeff(), column.maxCoeff()});
  }
  return ranges;
}

Scaling Scaling::identity(Index columns) { return {Vector::Zero(columns), Vector::Ones(columns)}; }

Scaling Scaling::between(const std::vector<Interval>& from, Interval to) {
  Scaling scaling{Vector(from.size()), Vector(from.size()), to.middle()};
  for (Index j = 0; j < std::ssize(from); ++j) {
    scaling.centre[j] = from[j].middle();
    scaling.spread[j] = from[j].radius() / to.radius();
  }
  return scaling;
}

Scaling Scaling::standard(const Matrix& values) {
  // Working in [−1, 1] keeps the squares from overflowing, and constant columns exactly constant.
  Scaling scaling = between(rangesOf(values), {-1, 1});
  const Matrix unit = scaling.apply(values);
  const auto degrees = static_cast<double>(std::max<Index>(values.rows() - 1, 1));
  for (Index j = 0; j < values.cols(); ++j) {
    const double mean = unit.col(j).mean();
    scaling.centre[j] += mean * scaling.spread[j];
    scaling.spread[j] *= std::sqrt((unit.col(j).array() - mean).square().sum() / degrees);
  }
  return scaling;
}

Matrix Scaling::apply(Matrix values) const {
  for (Index j = 0; j < values.cols(); ++j) {
    auto column = values.col(j).array();
    if (spread[j] == 0) {
      column = offset;
    } else {
      column = (column - centre[j]) / spread[j] + offset;
    }
  }
  return values;
}

Matrix Scaling::undo(Matrix values) const {
  for (Index j = 0; j < values.cols(); ++j) {
    values.col(j).array() = (values.col(j).array() - offset) * spread[j] + centre[j];
  }
  return values;
}

}  // namespace bplab
