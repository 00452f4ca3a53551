#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/data/samples.hpp"
#include "core/parameter.hpp"
#include "core/random.hpp"

namespace bplab {

/// What a data set needs to make its `index`th point out of `count`.
struct Draw {
  Index index;
  Index count;
  double frequency;
  Index classes;
  Random* random;
};

/// `target` is a value for curves and surfaces, and a class index for classes.
struct DrawnPoint {
  double x;
  double y;
  double target;
};

struct DataSet {
  enum class Kind : std::uint8_t { curve, classes, surface };

  std::string_view name;
  Kind kind;
  std::vector<Parameter> parameters;
  DrawnPoint (*point)(const Draw& draw);
};

std::span<const DataSet> dataSets();

struct GeneratedData {
  Samples samples;
  Task task;
};

/// `noise` is the deviation of normal noise: on the target of a curve or surface, and on the
/// position of a class's point. `wrong_labels` is the share of rows given another class, or a
/// random target. Two classes come as signs, and more as labels.
GeneratedData generate(const DataSet& set, const ParameterValues& values, Seed seed);

}  // namespace bplab
