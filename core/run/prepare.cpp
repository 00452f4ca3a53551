#include "core/run/prepare.hpp"

#include <utility>

#include "core/network/initial_weights.hpp"

namespace bplab {

namespace {

Network networkFor(const Setup& setup) {
  std::vector<Index> sizes{setup.data.inputs.cols() + std::ssize(setup.features)};
  sizes.insert(sizes.end(), setup.hidden.begin(), setup.hidden.end());
  sizes.push_back(setup.data.targets.cols());
  return {sizes, allNamed(activations(), setup.activations, "network.activations")};
}

}  // namespace

Coding codingFor(const Setup& setup, const Samples& training) {
  return {training, setup.task, allNamed(features, setup.features, "features"), setup.scale,
          *networkFor(setup).output().activation};
}

Problem problemFor(const Setup& setup, const Coding& coding) {
  Problem problem{.network = networkFor(setup),
                  .loss = lossNamed(setup.loss),
                  .task = setup.task,
                  .zero = coding.targets().apply(Matrix::Zero(1, setup.data.targets.cols()))(0, 0),
                  .precision = setup.precision};
  const std::string output(problem.network.output().activation->name);
  if (output == "softmax" && problem.network.outputCount() == 1) {
    throw InputError("network.activations",
                     "\"softmax\" over one output is always 1; use logsig there");
  }
  if (!problem.loss.squared && output != "softmax" && output != "logsig") {
    throw InputError("training.loss",
                     "\"crossentropy\" needs a softmax or logsig output, not " + output);
  }
  return problem;
}

Vector startingWeights(const Setup& setup, const Network& network, const Matrix& scaledInputs) {
  if (!setup.weights) {
    return initialWeights(network, named(initializers(), setup.init, "network.init"),
                          rangesOf(scaledInputs), setup.range, setup.seed);
  }
  if (setup.weights->size() != network.weightCount()) {
    throw InputError("network.weights", "do not match the network's shape");
  }
  return *setup.weights;
}

void checkTargets(const Problem& problem, const Matrix& targets) {
  if (problem.loss.squared) return;
  constexpr double slack = 1e-6;
  if (targets.minCoeff() < -slack || targets.maxCoeff() > 1 + slack) {
    throw InputError("training.loss", "\"crossentropy\" needs scaled targets between 0 and 1");
  }
  if (problem.network.output().activation->name == "softmax" &&
      (targets.rowwise().sum().array() - 1).abs().maxCoeff() > slack) {
    throw InputError("training.loss",
                     "\"crossentropy\" with softmax needs each row of targets to sum to 1");
  }
}

}  // namespace bplab
