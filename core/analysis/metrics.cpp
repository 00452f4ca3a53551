#include "core/analysis/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bplab {

namespace {

/// Measured from the first row, so that a constant column gives exact zeros.
Matrix centred(const Matrix& values) {
  const Matrix shifted = values.rowwise() - values.row(0);
  return shifted.rowwise() - (shifted / static_cast<double>(values.rows())).colwise().sum();
}

/// The square root of the sum of squares, without overflow.
double length(const Matrix& values) {
  const double largest = values.cwiseAbs().maxCoeff();
  return largest > 0 ? largest * (values / largest).norm() : 0;
}

double finiteOrAbsent(double value) { return std::isfinite(value) ? value : absent; }

}  // namespace

FitMetrics fitMetrics(const Matrix& targets, const Matrix& outputs) {
  const auto count = static_cast<double>(targets.size());
  const Matrix errors = targets - outputs;
  const Matrix t = centred(targets);
  const Matrix a = centred(outputs);
  const double unexplained = length(errors) / length(t);
  const double r = (t / length(t)).cwiseProduct(a / length(a)).sum();
  return {.mse = finite(errors.squaredNorm() / count),
          .rmse = finite(length(errors) / std::sqrt(count)),
          .mae = finite((errors / count).cwiseAbs().sum()),
          .mape = finiteOrAbsent(100 * errors.cwiseQuotient(targets).cwiseAbs().sum() / count),
          .r = std::isfinite(r) ? std::clamp(r, -1.0, 1.0) : absent,
          .r2 = finiteOrAbsent(1 - unexplained * unexplained)};
}

std::vector<Index> classesOf(const Matrix& rows, Task task) {
  std::vector<Index> classes(rows.rows());
  for (Index row = 0; row < rows.rows(); ++row) classes[row] = classOf(rows.row(row), task);
  return classes;
}

ClassMetrics classMetrics(const Matrix& targets, const Matrix& outputs, Task task) {
  const Index classes = classCount(task, targets.cols());
  Matrix confusion = Matrix::Zero(classes, classes);
  for (Index row = 0; row < targets.rows(); ++row) {
    const Index actual = classOf(targets.row(row), task);
    const Index predicted = classOf(outputs.row(row), task);
    // An output of exactly zero counts as the wrong sign.
    ++confusion(actual, predicted < 0 ? 1 - actual : predicted);
  }
  const Vector right = confusion.diagonal();
  return {.wrong = targets.rows() - static_cast<Index>(right.sum()),
          .accuracy = right.sum() / static_cast<double>(targets.rows()),
          .confusion = confusion,
          .precision = right.cwiseQuotient(confusion.colwise().sum().transpose()),
          .recall = right.cwiseQuotient(confusion.rowwise().sum())};
}

RocCurve rocCurve(const Matrix& targets, const Matrix& outputs, Task task, Index positive) {
  const std::vector<Index> actual = classesOf(targets, task);
  const auto positives = static_cast<double>(std::ranges::count(actual, positive));
  const double negatives = static_cast<double>(actual.size()) - positives;
  if (positives == 0 || negatives == 0) return {};

  const bool signs = task == Task::signs;
  const Vector scores = outputs.col(signs ? 0 : positive) * (signs && positive == 0 ? -1 : 1);
  std::vector<Index> order(actual.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater{}, [&](Index row) { return scores[row]; });

  RocCurve curve{{0}, {0}, 0};
  double hits = 0;
  double falseAlarms = 0;
  for (auto row = order.begin(); row != order.end(); ++row) {
    ++(actual[*row] == positive ? hits : falseAlarms);
    // No threshold separates equal scores.
    if (row + 1 != order.end() && scores[row[1]] == scores[*row]) continue;
    const double x = falseAlarms / negatives;
    const double y = hits / positives;
    curve.area += (x - curve.falsePositiveRate.back()) * (y + curve.truePositiveRate.back()) / 2;
    curve.falsePositiveRate.push_back(x);
    curve.truePositiveRate.push_back(y);
  }
  return curve;
}

}  // namespace bplab
