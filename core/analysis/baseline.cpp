#include "core/analysis/baseline.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/run/model.hpp"
#include "core/simd/cholesky.hpp"
#include "core/training/system_order.hpp"

namespace bplab {

namespace {

/// Factors A·Aᵀ + damping·I.
bool factorGram(const RowMajorMatrix& a, double damping, simd::Cholesky& cholesky) {
  RowMajorMatrix gram(a.rows(), a.rows());
  simd::gram<double>({a.data(), a.cols()}, a.rows(), a.cols(), {gram.data(), gram.cols()},
                     simd::Write::replace);
  return cholesky.factor(gram, damping);
}

}  // namespace

LinearBaseline::LinearBaseline(const Samples& training, Task task)
    : coding_(training, task, {}, Scale::standard, activationNamed("purelin")) {
  const Samples scaled = coding_.encode(training);
  const Index rows = scaled.count();
  const Index size = scaled.inputs.cols() + 1;
  // Just enough damping to settle collinear inputs, such as one-hot columns.
  const double damping = 1e-10 * static_cast<double>(rows);

  // With X the inputs and a column of ones, w = (XᵀX)⁻¹Xᵀt, which equals Xᵀ(XXᵀ)⁻¹t.
  // A is whichever of Xᵀ and X gives the smaller system, padded to whole packs.
  const bool isTall = rows >= size;
  const Index order = checkedOrder(std::min(rows, size), size);
  const Index length = std::max(rows, size);
  RowMajorMatrix a = RowMajorMatrix::Zero(order, simd::padded<double>(length));
  if (isTall) {
    a.leftCols(rows) << scaled.inputs.transpose(), Eigen::RowVectorXd::Ones(rows);
  } else {
    a.leftCols(size) << scaled.inputs, Vector::Ones(rows);
  }

  weights_ = Vector::Zero(size * scaled.targets.cols());
  simd::Cholesky cholesky(order);
  if (!factorGram(a, damping, cholesky)) return;
  for (Index output = 0; output < scaled.targets.cols(); ++output) {
    Vector solution = scaled.targets.col(output);
    if (isTall) solution = a.leftCols(rows) * solution;
    cholesky.solveInPlace(solution);
    if (!isTall) solution = a.leftCols(size).transpose() * solution;
    weights_.segment(output * size, size) = solution;
  }
}

Matrix LinearBaseline::predict(Matrix inputs) const {
  const Network network(std::array{inputs.cols(), coding_.targets().centre.size()},
                        std::array{&activationNamed("purelin")});
  return bplab::predict(network, coding_, weights_, std::move(inputs));
}

}  // namespace bplab
