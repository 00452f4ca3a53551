#pragma once

#include <span>
#include <vector>

#include "core/run/model.hpp"
#include "core/training/objective.hpp"

namespace bplab {

/// Evenly spaced values, both ends included.
struct Axis {
  Interval range;
  Index count;

  [[nodiscard]] double at(Index i) const {
    return count < 2 ? range.low
                     : std::lerp(range.low, range.high,
                                 static_cast<double>(i) / static_cast<double>(count - 1));
  }
};

/// Every combination of the axes' values, a row each, with the first axis running fastest.
Matrix gridOf(std::span<const Axis> axes);

/// What each neuron computes, in scaled units: a row a point, a column a neuron.
struct NeuronMaps {
  /// Starting with the inputs and features.
  std::vector<Matrix> layers;
  /// The terms that add up to the first output's net input; its bias is the last.
  Matrix terms;
};

NeuronMaps neuronMaps(const Model& model, Matrix inputs);

struct WeightAxis {
  Index weight;
  Axis values;
};

/// The loss as two weights vary and the others stay, with x running fastest.
Vector errorSurface(Objective& objective, Vector weights, const WeightAxis& x, const WeightAxis& y);

/// An activation's value and slope along an axis, a column each. Softmax competes with one rival
/// whose net input is 0.
Matrix activationCurve(const Activation& activation, const Axis& axis);

}  // namespace bplab
