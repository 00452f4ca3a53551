#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/data/coding.hpp"
#include "core/data/split.hpp"
#include "core/parameter.hpp"
#include "core/training/history.hpp"
#include "core/training/network_objective.hpp"

namespace bplab {

struct SetParameters {
  ParameterValues values;
};

struct SetWeight {
  Index index;
  double value;
  /// A cut weight stays at its value.
  bool cut;
};

struct EditPoints {
  std::vector<Index> erase;
  Samples add;
  Part part;
};

/// Stands in for the clock on replay.
struct TimeUp {};

using Edit = std::variant<SetParameters, SetWeight, EditPoints, TimeUp>;

/// An edit made once `epoch` epochs have run.
struct Change {
  Epoch epoch;
  Edit edit;
};

/// An experiment with nothing left to default but the method's parameters.
struct Setup {
  /// In their own units.
  Samples data;
  Task task = Task::regression;
  std::vector<std::string> features;
  SplitPlan split;
  Scale scale = Scale::none;

  std::vector<Index> hidden;
  std::vector<std::string> activations;
  std::string init = "nguyen-widrow";
  Interval range{-1, 1};
  std::optional<Vector> weights;
  std::vector<Index> frozen;

  std::string method = "trainlm";
  std::string loss = "mse";
  Precision precision = Precision::float64;
  ParameterValues parameters;
  Seed seed = 1;
  /// In order of epoch.
  std::vector<Change> changes;
};

}  // namespace bplab
