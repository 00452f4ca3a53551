#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "core/run/setup.hpp"

namespace bplab {

/// What the changes so far have made of a set-up, apart from the weights.
struct Conditions {
  ParameterValues parameters;
  /// Weights that do not learn: those of the set-up, and then those that were cut.
  std::vector<Index> frozen;
  std::vector<Index> cut;
  /// One a row: the set-up's rows, and then the added ones.
  std::vector<Part> parts;

  void apply(const Edit& edit) {
    std::visit([this](const auto& kind) { this->note(kind); }, edit);
  }

  [[nodiscard]] std::vector<Index> heldWeights() const {
    std::vector<Index> held = frozen;
    held.insert(held.end(), cut.begin(), cut.end());
    return held;
  }

 private:
  void note(const SetParameters& edit) {
    for (const auto& [name, value] : edit.values) parameters[name] = value;
  }

  void note(const SetWeight& edit) {
    std::erase(cut, edit.index);
    if (edit.cut) cut.push_back(edit.index);
  }

  void note(const EditPoints& edit) {
    for (const Index row : edit.erase) {
      if (row < 0 || row >= std::ssize(parts)) {
        throw InputError("points.erase", "there is no row " + std::to_string(row));
      }
      parts[row] = Part::erased;
    }
    parts.insert(parts.end(), edit.add.count(), edit.part);
    if (std::ranges::find(parts, Part::train) == parts.end()) {
      throw InputError("points.erase", "leaves no rows to train on");
    }
  }

  static void note(TimeUp /*edit*/) {}
};

}  // namespace bplab
