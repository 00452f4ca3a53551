#include "core/analysis/trace.hpp"

namespace bplab {

namespace {

Vector valuesOf(const Pass<double>& pass, const double* buffer, const Stage<double>& stage) {
  return pass.samplesOf(buffer, stage.layer.neurons).transpose();
}

/// Sends a 1 back through each neuron in turn, so the slopes are those that training uses.
Vector slopesOf(const Pass<double>& pass, const Stage<double>& stage) {
  Vector slopes(stage.layer.neurons);
  Matrix probe(pass.width(), slopes.size());
  for (Index neuron = 0; neuron < slopes.size(); ++neuron) {
    probe.setZero();
    probe(0, neuron) = 1;
    stage.activation.backward(stage.n, stage.a, probe.data(), slopes.size(), pass.width());
    slopes[neuron] = probe(0, neuron);
  }
  return slopes;
}

Vector outputBlame(const Problem& problem, const Vector& target, const Vector& a) {
  const double weight = problem.loss.weight(1, a.size());
  if (problem.loss.squared) return 2 * weight * (a - target);
  // An output that has rounded to 0 or 1 would otherwise give 0/0.
  const auto ratio = [](double above, double below) {
    return above == 0 ? 0 : finite(above / below);
  };
  if (problem.network.output().activation->name == "softmax") return -target.binaryExpr(a, ratio);
  return (a - target).binaryExpr(a - a.cwiseAbs2(), ratio);
}

}  // namespace

Trace trace(const Problem& problem, const Vector& weights, const Samples& sample, double rate,
            const std::vector<Index>& frozen) {
  const double weight = problem.loss.weight(1, sample.targets.cols());
  Pass<double> pass(problem.network, 1);
  pass.loadInputs(sample.inputs, {0, 1});
  pass.loadTargets(sample.targets, {0, 1});
  pass.forward(weights.data());
  setOutputDelta(problem.loss, weight, pass);
  pass.backward(weights.data());

  Trace result;
  result.input = sample.inputs.transpose();
  result.target = sample.targets.transpose();
  result.loss = weight * lossSum(problem.loss, pass);
  result.gradient.resize(weights.size());
  for (const Stage<double>& stage : pass.stages()) {
    pass.gradient(stage, result.gradient.data(), simd::Write::replace);
    const Vector delta = valuesOf(pass, stage.delta, stage);
    if (!result.layers.empty()) {
      result.layers.back().blame =
          stage.layer.of(weights).leftCols(stage.layer.inputs).transpose().lazyProduct(delta);
    }
    result.layers.push_back({.n = valuesOf(pass, stage.n, stage),
                             .a = valuesOf(pass, stage.a, stage),
                             .slope = slopesOf(pass, stage),
                             .blame = {},
                             .delta = delta});
  }
  LayerTrace& output = result.layers.back();
  output.blame = outputBlame(problem, result.target, output.a);
  result.error = result.target - output.a;
  result.change = -rate * result.gradient;
  for (const Index index : frozen) result.change[index] = 0;
  result.updated = weights + result.change;
  makeFinite(result.input, result.gradient, result.change, result.updated);
  for (auto& [n, a, slope, blame, delta] : result.layers) makeFinite(n, a, slope, blame, delta);
  return result;
}

}  // namespace bplab
