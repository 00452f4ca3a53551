#include "core/analysis/baseline.hpp"

#include <array>
#include <utility>

#include "core/run/model.hpp"
#include "core/training/damped_system.hpp"

namespace bplab {

namespace {

Problem linearProblem(Index inputs, Index outputs) {
  return {.network = {std::array{inputs, outputs}, std::array{&activationNamed("purelin")}},
          .loss = lossNamed("mse")};
}

}  // namespace

LinearBaseline::LinearBaseline(const Samples& training, Task task)
    : coding_(training, task, {}, Scale::standard, activationNamed("purelin")) {
  const Samples scaled = coding_.encode(training);
  const Index size = scaled.inputs.cols() + 1;
  const Vector zero = Vector::Zero(size);
  // Just enough damping to settle collinear inputs, such as one-hot columns.
  const double damping = 1e-10 * static_cast<double>(scaled.count());

  // For a linear neuron, one Gauss-Newton step from anywhere lands on the least-squares fit.
  DampedSystem system({.weights = size, .rows = scaled.count(), .terms = scaled.count()});
  Vector neuron(size);
  weights_ = Vector::Zero(size * scaled.targets.cols());
  for (Index output = 0; output < scaled.targets.cols(); ++output) {
    system.linearise(
        *makeObjective(linearProblem(size - 1, 1), {scaled.inputs, scaled.targets.col(output)}),
        zero);
    if (system.solve(damping, zero, neuron)) weights_.segment(output * size, size) = neuron;
  }
}

Matrix LinearBaseline::predict(Matrix inputs) const {
  const Problem problem = linearProblem(inputs.cols(), coding_.targets().centre.size());
  return bplab::predict(problem.network, coding_, weights_, std::move(inputs));
}

}  // namespace bplab
