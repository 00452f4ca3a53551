#include "core/training/damped_system.hpp"

#include <algorithm>

#include "core/simd/products.hpp"
#include "core/training/system_order.hpp"

namespace bplab {

namespace {

simd::Rows<double> rowsOf(RowMajorMatrix& matrix) { return {matrix.data(), matrix.cols()}; }

}  // namespace

DampedSystem::DampedSystem(const Dimensions& size)
    : weights_(size.weights),
      terms_(size.terms),
      order_(checkedOrder(std::min(weights_, terms_), weights_)),
      block_(weights_ + 1, std::min(simd::padded<double>(size.rows), simd::gramBlock)),
      gram_(order_ + 1, order_ + 1),
      cholesky_(order_),
      jacobian_(RowMajorMatrix::Zero(isWide() ? terms_ : 0, simd::padded<double>(weights_))),
      errors_(jacobian_.rows()),
      solution_(jacobian_.rows()) {}

void DampedSystem::linearise(Objective& objective, const Vector& weights) {
  const auto addToGram = [&](simd::Rows<const double> rows, Index count, Index length, Index done) {
    simd::gram(rows, count, simd::padded<double>(length), rowsOf(gram_),
               done == 0 ? simd::Write::replace : simd::Write::add);
  };
  for (Index done = 0; done < terms_;) {
    const Index count = objective.jacobian(weights, done, block_);
    if (isWide()) {
      jacobian_.block(done, 0, count, weights_) = block_.topLeftCorner(weights_, count).transpose();
      errors_.segment(done, count) = block_.row(weights_).head(count);
    } else {
      addToGram(rowsOf(block_), weights_ + 1, count, done);
    }
    done += count;
  }
  if (isWide()) addToGram(rowsOf(jacobian_), terms_, weights_, 0);
}

bool DampedSystem::solve(double damping, const Vector& pull, Vector& change) {
  if (!cholesky_.factor(gram_, damping)) return false;
  if (!isWide()) {
    change = -(gram_.row(weights_).head(weights_).transpose() + pull);
    cholesky_.solveInPlace(change);
    return true;
  }
  // With p = pull/λ:  Δw = −p − Jᵀ·(JJᵀ + λI)⁻¹·(e − J·p)
  const auto j = jacobian_.leftCols(weights_);
  change = -pull / damping;
  for (Index term = 0; term < terms_; ++term) {
    solution_[term] = errors_[term] + j.row(term).dot(change);
  }
  cholesky_.solveInPlace(solution_);
  for (Index term = 0; term < terms_; ++term) change -= solution_[term] * j.row(term).transpose();
  return true;
}

std::optional<double> DampedSystem::effectiveParameters(double damping) {
  // JᵀJ and JJᵀ share their non-zero eigenvalues, and zero ones count for nothing.
  if (!cholesky_.factor(gram_, damping)) return std::nullopt;
  return std::max(0.0, static_cast<double>(order_) - damping * cholesky_.inverseTrace());
}

}  // namespace bplab
