#pragma once

#include <cstdint>
#include <span>

#include "core/types.hpp"

namespace bplab {

enum class Task : std::uint8_t {
  regression,
  /// One target of +1 or −1; the class is the sign of the output.
  signs,
  /// One target a class, 1 for the row's own and 0 for the rest; the largest output wins.
  labels,
};

struct Samples {
  Matrix inputs;
  Matrix targets;

  [[nodiscard]] Index count() const { return inputs.rows(); }

  [[nodiscard]] Samples pick(std::span<const Index> rows) const {
    return {inputs(rows, Eigen::placeholders::all), targets(rows, Eigen::placeholders::all)};
  }
};

/// The class that a row of targets or outputs stands for. For signs, −1 is class 0, +1 is class 1,
/// and a value of exactly `zero` is in neither.
template <class Row>
Index classOf(const Row& row, Task task, typename Row::Scalar zero = 0) {
  if (task == Task::signs) return row[0] == zero ? -1 : static_cast<Index>(row[0] > zero);
  Index largest = 0;
  for (Index j = 1; j < row.size(); ++j) {
    if (row[j] > row[largest]) largest = j;
  }
  return largest;
}

inline Index classCount(Task task, Index outputs) { return task == Task::signs ? 2 : outputs; }

}  // namespace bplab
