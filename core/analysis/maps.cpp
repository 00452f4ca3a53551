#include "core/analysis/maps.hpp"

#include <utility>

namespace bplab {

Matrix gridOf(std::span<const Axis> axes) {
  Index points = 1;
  for (const Axis& axis : axes) points *= axis.count;
  Matrix grid(points, axes.size());
  Index repeats = 1;
  for (Index j = 0; j < std::ssize(axes); repeats *= axes[j++].count) {
    for (Index row = 0; row < points;) {
      for (Index i = 0; i < axes[j].count; ++i, row += repeats) {
        grid.col(j).segment(row, repeats).setConstant(axes[j].at(i));
      }
    }
  }
  return grid;
}

NeuronMaps neuronMaps(const Model& model, Matrix inputs) {
  const Network& network = model.problem.network;
  const Index points = inputs.rows();
  NeuronMaps maps;
  maps.layers.push_back(model.coding.encodeInputs(std::move(inputs)));
  for (const Layer& layer : network.layers()) maps.layers.emplace_back(points, layer.neurons);

  Pass<double> pass(network, points);
  pass.inBlocks({0, points}, [&](RowRange block) {
    pass.loadInputs(maps.layers.front(), block);
    pass.forward(model.weights.data());
    auto map = maps.layers.begin();
    for (const auto& stage : pass.stages()) {
      (++map)->middleRows(block.first, block.count) = pass.samplesOf(stage.a, stage.layer.neurons);
    }
  });

  const Layer& output = network.output();
  maps.terms = Matrix::Ones(points, output.rowLength());
  maps.terms.leftCols(output.inputs) = maps.layers[maps.layers.size() - 2];
  maps.terms.array().rowwise() *= output.of(model.weights).row(0).array();
  makeFinite(maps.terms);
  for (Matrix& layer : maps.layers) makeFinite(layer);
  return maps;
}

Vector errorSurface(Objective& objective, Vector weights, const WeightAxis& x,
                    const WeightAxis& y) {
  Vector surface(x.values.count * y.values.count);
  Index next = 0;
  for (Index j = 0; j < y.values.count; ++j) {
    weights[y.weight] = y.values.at(j);
    for (Index i = 0; i < x.values.count; ++i) {
      weights[x.weight] = x.values.at(i);
      surface[next++] = finite(objective.loss(weights));
    }
  }
  return surface;
}

Matrix activationCurve(const Activation& activation, const Axis& axis) {
  const Index width = simd::padded<double>(axis.count);
  Matrix n = Matrix::Zero(width, 2);
  for (Index i = 0; i < axis.count; ++i) n(i, 0) = axis.at(i);
  Matrix a(width, 2);
  Matrix slope = Matrix::Zero(width, 2);
  slope.col(0).setOnes();
  activation.in<double>().forward(n.data(), a.data(), 2, width);
  activation.in<double>().backward(n.data(), a.data(), slope.data(), 2, width);
  a.col(1) = slope.col(0);
  return a.topRows(axis.count);
}

}  // namespace bplab
