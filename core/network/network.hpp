#pragma once

#include <span>
#include <vector>

#include "core/network/activation.hpp"
#include "core/types.hpp"

namespace bplab {

struct Layer {
  Index inputs;
  Index neurons;
  /// Where this layer's weights start in the flat weight vector.
  Index offset;
  const Activation* activation;

  /// A bias is the weight of a constant input 1, and comes last in its neuron's row.
  [[nodiscard]] Index rowLength() const { return inputs + 1; }
  [[nodiscard]] Index weightCount() const { return neurons * rowLength(); }

  /// This layer's part of a flat vector: a row a neuron.
  [[nodiscard]] Eigen::Map<RowMajorMatrix> of(Vector& flat) const {
    return {flat.data() + offset, neurons, rowLength()};
  }
  [[nodiscard]] Eigen::Map<const RowMajorMatrix> of(const Vector& flat) const {
    return {flat.data() + offset, neurons, rowLength()};
  }
};

/// The shape of a feed-forward network. Its weights live apart, in one flat vector.
class Network {
 public:
  /// `sizes` runs from the inputs to the outputs; each layer after the inputs has an activation.
  Network(std::span<const Index> sizes, std::span<const Activation* const> activations) {
    if (activations.empty() || sizes.size() != activations.size() + 1) {
      throw InputError("network.activations", "needs one name a layer, output included");
    }
    for (std::size_t i = 0; i < activations.size(); ++i) {
      layers_.push_back({sizes[i], sizes[i + 1], weightCount_, activations[i]});
      weightCount_ += layers_.back().weightCount();
    }
  }

  [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
  [[nodiscard]] const Layer& output() const { return layers_.back(); }
  [[nodiscard]] Index inputCount() const { return layers_.front().inputs; }
  [[nodiscard]] Index outputCount() const { return output().neurons; }
  [[nodiscard]] Index weightCount() const { return weightCount_; }

 private:
  std::vector<Layer> layers_;
  Index weightCount_ = 0;
};

}  // namespace bplab
