#include "core/network/initial_weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace bplab {

namespace {

template <class Draw>
void drawAll(LayerStart& layer, Draw draw) {
  std::generate_n(layer.weights.data(), layer.weights.size(), draw);
}

void zeroBiases(LayerStart& layer) { layer.weights.rightCols(1).setZero(); }

void uniform(LayerStart& layer, Random& random) {
  drawAll(layer, [&] { return random.uniform(layer.range); });
}

void zero(LayerStart& layer, Random& /*random*/) { layer.weights.setZero(); }

/// Glorot and Bengio: uniform, with variance 2 / (inputs + neurons).
void xavier(LayerStart& layer, Random& random) {
  const double limit =
      std::sqrt(6.0 / static_cast<double>(std::ssize(layer.inputs) + layer.weights.rows()));
  drawAll(layer, [&] { return random.uniform({-limit, limit}); });
  zeroBiases(layer);
}

/// He and others: normal, with variance 2 / inputs.
void he(LayerStart& layer, Random& random) {
  const double deviation = std::sqrt(2.0 / static_cast<double>(layer.inputs.size()));
  drawAll(layer, [&] { return deviation * random.normal(); });
  zeroBiases(layer);
}

/// Nguyen and Widrow: spread the neurons' active regions evenly over the inputs' range.
/// An activation with no bounded active region gets uniform weights in (−1, 1).
void nguyenWidrow(LayerStart& layer, Random& random) {
  drawAll(layer, [&] { return random.uniform({-1, 1}); });
  const auto isConstant = [](Interval input) { return !(input.radius() > 0); };
  const Index inputs = std::ssize(layer.inputs);
  const Index varying = inputs - std::ranges::count_if(layer.inputs, isConstant);
  if (!layer.activation->active || varying == 0) return;

  const Interval active = *layer.activation->active;
  const auto neurons = static_cast<double>(layer.weights.rows());
  const double length = 0.7 * std::pow(neurons, 1 / static_cast<double>(varying)) * active.radius();
  for (Index i = 0; i < layer.weights.rows(); ++i) {
    auto w = layer.weights.row(i).head(inputs);
    for (Index j = 0; j < inputs; ++j) {
      if (isConstant(layer.inputs[j])) w[j] = 0;
    }
    w *= length / w.norm();
    const double place = neurons > 1 ? 2 * static_cast<double>(i) / (neurons - 1) - 1 : 0;
    double bias = active.middle() + length * (w[0] < 0 ? -place : place);
    // So far each input was taken to span [−1, 1].
    for (Index j = 0; j < inputs; ++j) {
      if (isConstant(layer.inputs[j])) continue;
      w[j] /= layer.inputs[j].radius();
      bias -= w[j] * layer.inputs[j].middle();
    }
    layer.weights(i, inputs) = bias;
  }
}

}  // namespace

std::span<const Initializer> initializers() {
  static constexpr std::array table{Initializer{"nguyen-widrow", nguyenWidrow},
                                    Initializer{"uniform", uniform}, Initializer{"xavier", xavier},
                                    Initializer{"he", he}, Initializer{"zero", zero}};
  return table;
}

Vector initialWeights(const Network& network, const Initializer& rule,
                      std::span<const Interval> inputs, Interval range, Seed seed) {
  Random random(seed, Stream::weights);
  Vector weights(network.weightCount());
  std::vector<Interval> ranges(inputs.begin(), inputs.end());
  for (const Layer& layer : network.layers()) {
    LayerStart start{layer.of(weights), layer.activation, ranges, range};
    rule.fill(start, random);
    ranges.assign(layer.neurons, layer.activation->workingRange());
  }
  return weights;
}

}  // namespace bplab
