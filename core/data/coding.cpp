#include "core/data/coding.hpp"

#include <string>
#include <utility>

namespace bplab {

namespace {

/// Each column's mean over the values present, or 0 where there are none.
Vector meansOf(const Matrix& values) {
  Vector means = Vector::Zero(values.cols());
  for (Index j = 0; j < values.cols(); ++j) {
    const auto column = values.col(j).array();
    const auto present = static_cast<double>((!column.isNaN()).count());
    if (present == 0) continue;
    // Measuring from one of the values keeps a constant column exactly constant.
    const double origin = column.isNaN().select(-infinity, column).maxCoeff();
    means[j] = origin + column.isNaN().select(0.0, (column - origin) / present).sum();
  }
  return means;
}

Scaling fitScaling(const Matrix& values, Scale scale, Interval reachable) {
  if (scale == Scale::none) return Scaling::identity(values.cols());
  if (scale == Scale::standard) return Scaling::standard(values);
  return Scaling::between(rangesOf(values), scale == Scale::minmax ? reachable : Interval{-1, 1});
}

Scaling fitTargets(const Matrix& targets, Task task, Scale scale, const Activation& output) {
  // Softmax gives probabilities, which have no other units.
  if (scale == Scale::none || output.name == "softmax") return Scaling::identity(targets.cols());
  if (task != Task::labels) return fitScaling(targets, scale, output.workingRange());
  return Scaling::between(std::vector(targets.cols(), Interval{0, 1}), output.workingRange());
}

}  // namespace

Coding::Coding(const Samples& training, Task task, std::vector<const Feature*> features,
               Scale scale, const Activation& output)
    : features_(std::move(features)),
      fill_(meansOf(training.inputs)),
      inputs_(fitScaling(expand(training.inputs), scale, {-1, 1})),
      targets_(fitTargets(training.targets, task, scale, output)) {
  if (!features_.empty() && !expand(training.inputs).allFinite()) {
    throw InputError("features", "overflow on inputs this large; use other units");
  }
  if (!fill_.allFinite() || !inputs_.isFinite() || !targets_.isFinite()) {
    throw InputError("data", "a column's range overflows; use other units");
  }
}

Matrix Coding::expand(Matrix inputs) const {
  const Index given = inputs.cols();
  for (Index j = 0; j < given; ++j) {
    auto column = inputs.col(j).array();
    column = column.isNaN().select(fill_[j], column);
  }
  inputs.conservativeResize(Eigen::NoChange, given + std::ssize(features_));
  Index j = given;
  for (const Feature* feature : features_) {
    if (feature->inputsNeeded > given) {
      throw InputError("features", '"' + std::string(feature->name) + "\" needs two inputs");
    }
    inputs.col(j++) =
        inputs.col(0).binaryExpr(inputs.col(feature->inputsNeeded - 1), feature->value);
  }
  return inputs;
}

Matrix Coding::encodeInputs(Matrix inputs) const {
  return inputs_.apply(expand(std::move(inputs)));
}

Samples Coding::encode(Samples samples) const {
  return {encodeInputs(std::move(samples.inputs)), targets_.apply(std::move(samples.targets))};
}

}  // namespace bplab
