#pragma once

#include <algorithm>

#include "core/network/pass.hpp"

namespace bplab {

/// After a forward pass, writes a column of `block` for each sample's error e = a − t at one
/// output: ∂e/∂w for each weight, and then e itself.
inline void writeJacobian(Pass<double>& pass, const double* weights, Index output,
                          RowMajorMatrix& block) {
  const Index width = pass.width();
  const Stage<double>& last = pass.output();

  // Back-propagating the output itself, rather than a loss, makes each delta ∂output/∂n.
  std::fill_n(last.delta, last.layer.neurons * width, 0);
  std::copy_n(pass.mask(), width, last.delta + output * width);
  pass.throughActivation(last);
  pass.backward(weights);

  Index next = 0;
  for (const Stage<double>& stage : pass.stages()) {
    for (Index neuron = 0; neuron < stage.layer.neurons; ++neuron) {
      for (Index input = 0; input < stage.layer.rowLength(); ++input) {
        simd::multiply(stage.delta + neuron * width, stage.in + input * width, &block(next++, 0),
                       width);
      }
    }
  }
  const auto row = [&](const double* buffer, Index i) {
    return Eigen::Map<const Eigen::Array<double, 1, Eigen::Dynamic>>(buffer + i * width, width);
  };
  block.row(next).head(width) =
      (row(last.a, output) - row(pass.targets(), output)) * row(pass.mask(), 0);
}

}  // namespace bplab
