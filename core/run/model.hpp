#pragma once

#include "core/data/coding.hpp"
#include "core/network/pass.hpp"
#include "core/training/network_objective.hpp"

namespace bplab {

/// A view of a network with its weights and its coding: all that a prediction needs.
struct Model {
  const Problem& problem;
  const Coding& coding;
  const Vector& weights;

  /// Rows in, rows out, in the data's own units.
  [[nodiscard]] Matrix predict(Matrix inputs) const {
    const Matrix scaled = coding.encodeInputs(std::move(inputs));
    return coding.targets()
        .undo(outputsOf(problem.network, weights, scaled))
        .unaryExpr([](double output) { return finite(output); });
  }
};

}  // namespace bplab
