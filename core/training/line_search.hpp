#pragma once

#include <cstdint>

#include "core/training/objective.hpp"

namespace bplab {

enum class Search : std::uint8_t {
  /// Close to the minimum along the line, as conjugate gradients need; exact on a quadratic.
  tight,
  /// The first step that makes fair progress, which suits quasi-Newton methods.
  loose,
};

/// Looks along a downhill direction for a step that meets the strong Wolfe conditions: the error
/// falls enough, and the slope has flattened. It brackets a minimum, then zooms in with cubics.
class LineSearch {
 public:
  LineSearch(Index weights, Search kind) : kind_(kind), trial_(weights), best_(weights) {}

  /// Moves `here` and returns the step's length in units of `direction`; 0 if nothing is lower.
  double run(Objective& objective, Point& here, const Vector& direction, double firstStep);

 private:
  Search kind_;
  Point trial_;
  Point best_;
};

}  // namespace bplab
