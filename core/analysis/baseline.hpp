#pragma once

#include "core/data/coding.hpp"

namespace bplab {

/// The least-squares linear fit to the training rows: what a network has to beat.
class LinearBaseline {
 public:
  LinearBaseline(const Samples& training, Task task);

  /// Rows in, rows out, in the data's own units.
  [[nodiscard]] Matrix predict(Matrix inputs) const;

 private:
  Coding coding_;
  Vector weights_;
};

}  // namespace bplab
