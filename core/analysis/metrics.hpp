#pragma once

#include <vector>

#include "core/data/samples.hpp"

namespace bplab {

/// A figure that is undefined for the rows in hand is `absent`.
struct FitMetrics {
  double mse;
  double rmse;
  double mae;
  /// In percent.
  double mape;
  double r;
  /// 1 − SSE/SST.
  double r2;
};

/// Pooled over the columns, each measured from its own mean.
FitMetrics fitMetrics(const Matrix& targets, const Matrix& outputs);

struct ClassMetrics {
  Index wrong = 0;
  double accuracy = 0;
  /// A row an actual class, a column a predicted one.
  Matrix confusion;
  Vector precision;
  Vector recall;
};

std::vector<Index> classesOf(const Matrix& rows, Task task);
ClassMetrics classMetrics(const Matrix& targets, const Matrix& outputs, Task task);

/// One class against the rest, as the threshold on its output falls.
struct RocCurve {
  std::vector<double> falsePositiveRate;
  std::vector<double> truePositiveRate;
  /// `absent`, with no points, unless both the class and the rest have rows.
  double area = absent;
};

RocCurve rocCurve(const Matrix& targets, const Matrix& outputs, Task task, Index positive);

}  // namespace bplab
