#pragma once

#include <cstdint>
#include <vector>

#include "core/data/samples.hpp"
#include "core/random.hpp"

namespace bplab {

enum class Part : std::uint8_t { train, validation, test, erased };

/// A fraction of all rows, plus any rows named outright.
struct Share {
  double fraction = 0;
  std::vector<Index> rows;
};

struct SplitPlan {
  Share validation;
  Share test;
  /// Take fractions from the last rows, test rows last, rather than at random.
  bool fromEnd = false;
  Seed seed = 1;
};

/// Each row's part. A fraction takes round(fraction × rows) rows but always leaves one to train on.
/// A random split of class labels keeps the classes' proportions in every part.
std::vector<Part> split(const Matrix& targets, Task task, const SplitPlan& plan);

/// The rows of one part, in their original order.
std::vector<Index> rowsOf(const std::vector<Part>& parts, Part part);

}  // namespace bplab
