#pragma once

#include <cmath>

#include "tests/core/support.hpp"

/// Networks and losses written straight from their definitions, with no care for speed.
namespace bplab::test::reference {

inline double activate(std::string_view name, double n) {
  if (name == "logsig") return 1 / (1 + std::exp(-n));
  if (name == "tansig") return std::tanh(n);
  if (name == "bipolar") return 2 / (1 + std::exp(-n)) - 1;
  if (name == "purelin") return n;
  if (name == "hardlim") return n >= 0 ? 1 : 0;
  if (name == "hardlims") return n >= 0 ? 1 : -1;
  if (name == "radbas") return std::exp(-n * n);
  if (name == "sin") return std::sin(n);
  if (name == "atan") return std::atan(n);
  if (name == "poslin") return std::max(n, 0.0);
  if (name == "satlin") return std::clamp(n, 0.0, 1.0);
  if (name == "softmax") return std::exp(n);  // `outputs` then divides by the row's sum
  throw InputError(name, "has no reference formula; add one here");
}

inline Matrix outputs(const Network& network, const Vector& weights, Matrix values) {
  for (const Layer& layer : network.layers()) {
    const Matrix w = layer.of(weights);
    Matrix next = values.lazyProduct(w.leftCols(layer.inputs).transpose());
    next.rowwise() += w.col(layer.inputs).transpose();
    values = next.unaryExpr([&](double n) { return activate(layer.activation->name, n); });
    if (layer.activation->name != "softmax") continue;
    for (auto row : values.rowwise()) row /= row.sum();
  }
  return values;
}

inline double loss(const Problem& problem, const Vector& weights, const Samples& samples) {
  const Eigen::ArrayXXd a = outputs(problem.network, weights, samples.inputs);
  const Eigen::ArrayXXd t = samples.targets;
  if (problem.loss.name == "mse") return (t - a).square().mean();
  if (problem.loss.name == "sse") return (t - a).square().sum();
  if (problem.loss.name == "half-sse") return (t - a).square().sum() / 2;
  double total = (t * a.log()).sum();
  if (problem.network.output().activation->name == "logsig")
    total += ((1 - t) * (1 - a).log()).sum();
  return -total / static_cast<double>(samples.count());
}

inline double penalty(const Network& network, const Vector& weights, Penalty factors) {
  double total = 0;
  for (const Layer& layer : network.layers()) {
    const Matrix w = layer.of(weights).leftCols(layer.inputs);
    total += factors.l1 * w.lpNorm<1>() + factors.l2 / 2 * w.squaredNorm();
  }
  return total;
}

}  // namespace bplab::test::reference
