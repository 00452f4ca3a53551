#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/network/stage.hpp"
#include "core/simd/products.hpp"

namespace bplab {

template <class T>
using MatrixOf = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;

/// Rows `first` to `first + count`, or the rows that `order` lists at those positions.
struct RowRange {
  Index first = 0;
  Index count = 0;
  const Index* order = nullptr;
};

/// Back-propagation on one block of samples at a time.
///
/// Every buffer has a row a neuron and `width()` numbers a row: one for each sample, padded to
/// whole SIMD packs. Each layer's input has one more row, the constant 1 that its biases multiply.
/// That row is 0 in the padding, so it also serves as the mask of real samples.
template <class T>
class Pass {
 public:
  /// Blocks hold at most `rows` samples, and fewer where that keeps them in the cache.
  Pass(const Network& network, Index rows)
      : capacity_(std::min(simd::padded<T>(std::max<Index>(rows, 1)), cachedRows(network))) {
    Index bufferRows = network.inputCount() + 1 + network.outputCount() + 1;
    for (const Layer& layer : network.layers()) bufferRows += 3 * (layer.neurons + 1);
    buffer_.resize(bufferRows * capacity_);

    T* next = buffer_.data();
    const auto take = [&](Index count) {
      return std::exchange(next, next + (count + 1) * capacity_);
    };
    targets_ = take(network.outputCount());
    stages_ = stagesOf<T>(network, take);
  }

  // The stages point into the buffer.
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  Pass(Pass&&) = delete;
  Pass& operator=(Pass&&) = delete;
  ~Pass() = default;

  [[nodiscard]] Index capacity() const { return capacity_; }
  [[nodiscard]] Index count() const { return count_; }
  [[nodiscard]] Index width() const { return width_; }
  [[nodiscard]] const std::vector<Stage<T>>& stages() const { return stages_; }
  [[nodiscard]] const Stage<T>& output() const { return stages_.back(); }
  [[nodiscard]] const T* targets() const { return targets_; }
  /// 1 for each real sample, 0 for padding.
  [[nodiscard]] const T* mask() const { return constantRow(stages_.front()); }

  /// Calls `action(block)` for each block of `rows`.
  template <class Action>
  void inBlocks(RowRange rows, Action action) const {
    for (Index done = 0; done < rows.count; done += capacity_) {
      action(RowRange{rows.first + done, std::min(capacity_, rows.count - done), rows.order});
    }
  }

  void loadInputs(const MatrixOf<T>& inputs, RowRange block) {
    if (block.count != count_) resize(block.count);
    gather(inputs, block, stages_.front().in);
  }

  void loadTargets(const MatrixOf<T>& targets, RowRange block) { gather(targets, block, targets_); }

  /// n = W·input, a = f(n), from the first layer to the last.
  void forward(const T* weights) {
    for (const Stage<T>& stage : stages_) {
      const Layer& layer = stage.layer;
      const simd::Factors<T> w{weights + layer.offset, layer.rowLength(), 1};
      simd::combine(w, layer.neurons, stage.in, layer.rowLength(), stage.n, width_);
      if (!stage.isLinear()) stage.activation.forward(stage.n, stage.a, layer.neurons, width_);
    }
  }

  /// Turns the ∂loss/∂a held in a stage's `delta` into ∂loss/∂n.
  void throughActivation(const Stage<T>& stage) const {
    if (stage.isLinear()) return;
    stage.activation.backward(stage.n, stage.a, stage.delta, stage.layer.neurons, width_);
  }

  /// The chain rule, from the output's delta back to the first layer's: δ = f′(n) · Wᵀδ_next.
  void backward(const T* weights) {
    for (const Stage<T>* next = &output(); next != stages_.data(); --next) {
      const Stage<T>& stage = next[-1];
      const simd::Factors<T> transposed{weights + next->layer.offset, 1, next->layer.rowLength()};
      simd::combine(transposed, stage.layer.neurons, next->delta, next->layer.neurons, stage.delta,
                    width_);
      throughActivation(stage);
    }
  }

  /// ∂loss/∂w = δ · input, summed over the samples, into a stage's part of `gradient`.
  void gradient(const Stage<T>& stage, T* gradient, simd::Write write) const {
    const Layer& layer = stage.layer;
    simd::dots<T>({stage.delta, width_}, layer.neurons, {stage.in, width_}, layer.rowLength(),
                  width_, {gradient + layer.offset, layer.rowLength()}, write);
  }

  /// The block's part of a buffer, as a row a sample.
  [[nodiscard]] auto samplesOf(const T* buffer, Index neurons) const {
    return Eigen::Map<const MatrixOf<T>, 0, Eigen::OuterStride<>>(buffer, count_, neurons,
                                                                  Eigen::OuterStride<>(width_));
  }

 private:
  static Index cachedRows(const Network& network) {
    constexpr Index cacheBytes = 24 * 1024;
    // Not a power of two, or the rows of a block would compete for the same cache sets.
    constexpr Index step = 24 * simd::lanes<T>;
    Index widest = network.inputCount();
    for (const Layer& layer : network.layers()) widest = std::max(widest, layer.neurons);
    const Index fitting = cacheBytes / (widest * static_cast<Index>(sizeof(T)));
    return step * std::clamp<Index>(fitting / step, 1, 5);
  }

  [[nodiscard]] T* constantRow(const Stage<T>& stage) const {
    return stage.in + stage.layer.inputs * width_;
  }

  void resize(Index count) {
    count_ = count;
    width_ = simd::padded<T>(count);
    for (const Stage<T>& stage : stages_) {
      T* const row = constantRow(stage);
      for (Index s = 0; s < width_; ++s) row[s] = s < count ? 1 : 0;
    }
  }

  void gather(const MatrixOf<T>& samples, RowRange block, T* to) const {
    for (Index column = 0; column < samples.cols(); ++column, to += width_) {
      const T* const from = samples.data() + column * samples.rows();
      Index s = 0;
      if (block.order == nullptr) {
        for (; s + simd::lanes<T> <= count_; s += simd::lanes<T>) {
          simd::store(to + s, simd::load(from + block.first + s));
        }
      }
      for (; s < width_; s += simd::lanes<T>) {
        simd::Pack<T> pack{};
        simd::detail::unrolled<simd::lanes<T>>([&](int lane) {
          const Index row = block.first + s + lane;
          if (s + lane < count_) pack[lane] = from[block.order == nullptr ? row : block.order[row]];
        });
        simd::store(to + s, pack);
      }
    }
  }

  Index capacity_;
  Index count_ = 0;
  Index width_ = 0;
  std::vector<T> buffer_;
  T* targets_ = nullptr;
  std::vector<Stage<T>> stages_;
};

/// The network's outputs, a row a sample.
inline Matrix outputsOf(const Network& network, const Vector& weights, const Matrix& inputs) {
  Matrix outputs(inputs.rows(), network.outputCount());
  Pass<double> pass(network, inputs.rows());
  pass.inBlocks({0, inputs.rows()}, [&](RowRange block) {
    pass.loadInputs(inputs, block);
    pass.forward(weights.data());
    outputs.middleRows(block.first, block.count) = pass.samplesOf(pass.output().a, outputs.cols());
  });
  return outputs;
}

}  // namespace bplab
