#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "core/types.hpp"

namespace bplab {

struct Summary {
  double min;
  double lowerQuartile;
  double median;
  double upperQuartile;
  double max;
  double mean;
};

/// Quantiles interpolate between neighbouring values, as spreadsheets do. Needs at least one value.
inline Summary summarise(Vector values) {
  std::ranges::sort(std::span(values.data(), values.size()));
  const auto quantile = [&](double share) {
    const double position = share * static_cast<double>(values.size() - 1);
    const double below = std::floor(position);
    return std::lerp(values[static_cast<Index>(below)],
                     values[static_cast<Index>(std::ceil(position))], position - below);
  };
  return {quantile(0),    quantile(0.25), quantile(0.5),
          quantile(0.75), quantile(1),    (values / static_cast<double>(values.size())).sum()};
}

struct Histogram {
  /// One more than there are bins.
  Vector edges;
  Vector counts;
};

/// Equal bins from the smallest value to the largest. Needs at least one value.
inline Histogram histogram(const Vector& values, Index bins) {
  Interval range{values.minCoeff(), values.maxCoeff()};
  if (range.radius() == 0) {
    const double margin = std::max(std::abs(range.low) / 2, 0.5);
    range = {finite(range.low - margin), finite(range.high + margin)};
  }
  const Vector edges = range.middle() + range.radius() * Vector::LinSpaced(bins + 1, -1, 1).array();
  Histogram result{edges.unaryExpr(&finite), Vector::Zero(bins)};
  for (const double value : values) {
    const double share = ((value - range.middle()) / range.radius() + 1) / 2;
    ++result.counts[std::clamp<Index>(static_cast<Index>(share * static_cast<double>(bins)), 0,
                                      bins - 1)];
  }
  return result;
}

}  // namespace bplab
