#pragma once

#include <span>
#include <string_view>

#include "core/network/network.hpp"
#include "core/random.hpp"

namespace bplab {

/// What a rule knows about the layer that it fills.
struct LayerStart {
  Eigen::Map<RowMajorMatrix> weights;
  const Activation* activation;
  /// The range of each of the layer's inputs.
  std::span<const Interval> inputs;
  /// The user's interval, for the uniform rule.
  Interval range;
};

struct Initializer {
  std::string_view name;
  void (*fill)(LayerStart& layer, Random& random);
};

std::span<const Initializer> initializers();

/// `inputs` holds the range of each scaled input.
Vector initialWeights(const Network& network, const Initializer& rule,
                      std::span<const Interval> inputs, Interval range, Seed seed);

}  // namespace bplab
