#include "core/data/split.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace bplab {

namespace {

/// Reorders rows so that every leading stretch holds the classes in proportion.
void interleaveClasses(std::vector<Index>& rows, const Matrix& targets) {
  std::vector<Index> classes(targets.rows());
  std::vector<double> sizes(targets.cols());
  for (const Index row : rows) {
    classes[row] = classOf(targets.row(row), Task::labels);
    ++sizes[classes[row]];
  }
  std::vector<double> seen(targets.cols());
  std::vector<double> position(targets.rows());
  for (const Index row : rows) position[row] = (++seen[classes[row]] - 0.5) / sizes[classes[row]];
  std::ranges::stable_sort(rows, {}, [&](Index row) { return position[row]; });
}

/// The unassigned rows, in the order in which they leave the training set.
std::vector<Index> candidates(const std::vector<Part>& parts, const Matrix& targets, Task task,
                              const SplitPlan& plan) {
  std::vector<Index> rows = rowsOf(parts, Part::train);
  if (plan.fromEnd) return {rows.rbegin(), rows.rend()};
  std::vector<Index> shuffled(rows.size());
  Random(plan.seed, Stream::split).permute(shuffled);
  for (Index& position : shuffled) position = rows[position];
  if (task == Task::labels) interleaveClasses(shuffled, targets);
  return shuffled;
}

void assign(std::vector<Part>& parts, const Share& share, Part part, std::string_view field) {
  for (const Index row : share.rows) {
    if (row < 0 || row >= std::ssize(parts)) {
      throw InputError(field, "there is no row " + std::to_string(row) + "; the " +
                                  std::to_string(parts.size()) + " rows count from 0");
    }
    if (parts[row] != Part::train) {
      throw InputError(field, "row " + std::to_string(row) + " is listed twice in the split");
    }
    parts[row] = part;
  }
}

}  // namespace

std::vector<Part> split(const Matrix& targets, Task task, const SplitPlan& plan) {
  std::vector<Part> parts(targets.rows(), Part::train);
  assign(parts, plan.validation, Part::validation, "split.validation");
  assign(parts, plan.test, Part::test, "split.test");
  const std::vector<Index> rows = candidates(parts, targets, task, plan);
  if (rows.empty()) throw InputError("split", "leaves no rows to train on");

  auto next = rows.begin();
  const auto take = [&](const Share& share, Part part) {
    auto count = std::lround(share.fraction * static_cast<double>(parts.size()));
    for (; count > 0 && next + 1 != rows.end(); --count) parts[*next++] = part;
  };
  take(plan.test, Part::test);
  take(plan.validation, Part::validation);
  return parts;
}

std::vector<Index> rowsOf(const std::vector<Part>& parts, Part part) {
  std::vector<Index> rows;
  for (Index row = 0; row < std::ssize(parts); ++row) {
    if (parts[row] == part) rows.push_back(row);
  }
  return rows;
}

}  // namespace bplab
