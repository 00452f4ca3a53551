#pragma once

#include "core/data/coding.hpp"
#include "core/network/pass.hpp"
#include "core/training/network_objective.hpp"

namespace bplab {

/// Rows in, rows out, in the data's own units.
inline Matrix predict(const Network& network, const Coding& coding, const Vector& weights,
                      Matrix inputs) {
  const Matrix scaled = coding.encodeInputs(std::move(inputs));
  return coding.targets().undo(outputsOf(network, weights, scaled)).unaryExpr([](double output) {
    return finite(output);
  });
}

/// A view of a problem with its weights and its coding.
struct Model {
  const Problem& problem;
  const Coding& coding;
  const Vector& weights;

  [[nodiscard]] Matrix predict(Matrix inputs) const {
    return bplab::predict(problem.network, coding, weights, std::move(inputs));
  }
};

}  // namespace bplab
