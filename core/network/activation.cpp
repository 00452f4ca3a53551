#include "core/network/activation.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "core/simd/exponential.hpp"

namespace bplab {

namespace {

using simd::lanes;
using simd::load;
using simd::store;

/// aᵢ = exp(nᵢ) / Σⱼ exp(nⱼ). Subtracting the largest n changes nothing and avoids overflow.
template <class T>
void softmax(const T* n, T* a, Index neurons, Index width) {
  const Index end = neurons * width;
  for (Index s = 0; s < width; s += lanes<T>) {
    simd::Pack<T> largest = load(n + s);
    for (Index i = s; i < end; i += width) largest = simd::atLeast(largest, load(n + i));
    simd::Pack<T> total{};
    for (Index i = s; i < end; i += width) {
      store(a + i, simd::exp(load(n + i) - largest));
      total += load(a + i);
    }
    for (Index i = s; i < end; i += width) store(a + i, load(a + i) / total);
  }
}

/// ∂aᵢ/∂nⱼ = aᵢ(δᵢⱼ − aⱼ), so each neuron's delta depends on all the others.
template <class T>
void softmaxBackward(const T* /*n*/, const T* a, T* delta, Index neurons, Index width) {
  const Index end = neurons * width;
  for (Index s = 0; s < width; s += lanes<T>) {
    simd::Pack<T> mean{};
    for (Index i = s; i < end; i += width) mean += load(a + i) * load(delta + i);
    for (Index i = s; i < end; i += width) store(delta + i, load(a + i) * (load(delta + i) - mean));
  }
}

constexpr double halfPi = std::numbers::pi / 2;
constexpr auto flat = []<class P>(P, P) { return P{}; };

}  // namespace

std::span<const Activation> activations() {
  static const std::array table{
      Activation{.name = "logsig",
                 .title = "Logistic",
                 .range = {0, 1},
                 .active = Interval{-4, 4},
                 .kernels = eachNeuron([](auto n) { return simd::logistic(n); },
                                       [](auto, auto a) { return a * (1 - a); })},
      Activation{.name = "tansig",
                 .title = "Hyperbolic tangent",
                 .range = {-1, 1},
                 .active = Interval{-2, 2},
                 .kernels = eachNeuron([](auto n) { return simd::tanh(n); },
                                       [](auto, auto a) { return 1 - a * a; })},
      // 2/(1 + e⁻ⁿ) − 1, which is tanh(n/2).
      Activation{.name = "bipolar",
                 .title = "Bipolar logistic",
                 .range = {-1, 1},
                 .active = Interval{-4, 4},
                 .kernels = eachNeuron([](auto n) { return simd::tanh(n / 2); },
                                       [](auto, auto a) { return (1 - a * a) / 2; })},
      Activation{
          .name = "purelin",
          .title = "Linear",
          .range = {-infinity, infinity},
          .active = std::nullopt,
          .kernels = eachNeuron([](auto n) { return n; }, []<class P>(P, P) { return P{} + 1; })},
      Activation{.name = "hardlim",
                 .title = "Threshold 0/1",
                 .range = {0, 1},
                 .active = std::nullopt,
                 .hasGradient = false,
                 .kernels = eachNeuron([]<class P>(P n) { return n >= 0 ? P{} + 1 : P{}; }, flat)},
      Activation{
          .name = "hardlims",
          .title = "Threshold ±1",
          .range = {-1, 1},
          .active = std::nullopt,
          .hasGradient = false,
          .kernels = eachNeuron([]<class P>(P n) { return n >= 0 ? P{} + 1 : P{} - 1; }, flat)},
      Activation{.name = "radbas",
                 .title = "Gaussian",
                 .range = {0, 1},
                 .active = Interval{-2, 2},
                 .kernels = eachNeuron([](auto n) { return simd::exp(-n * n); },
                                       [](auto n, auto a) { return -2 * n * a; })},
      Activation{
          .name = "sin",
          .title = "Sine",
          .range = {-1, 1},
          .active = Interval{-halfPi, halfPi},
          .kernels = eachNeuron(
              [](auto n) { return simd::eachLane(n, [](auto x) { return std::sin(x); }); },
              [](auto n, auto) { return simd::eachLane(n, [](auto x) { return std::cos(x); }); })},
      Activation{.name = "atan",
                 .title = "Arctangent",
                 .range = {-halfPi, halfPi},
                 .active = Interval{-2, 2},
                 .kernels = eachNeuron(
                     [](auto n) { return simd::eachLane(n, [](auto x) { return std::atan(x); }); },
                     [](auto n, auto) { return 1 / (1 + n * n); })},
      Activation{.name = "poslin",
                 .title = "ReLU",
                 .range = {0, infinity},
                 .active = std::nullopt,
                 .kernels = eachNeuron([]<class P>(P n) { return simd::atLeast(n, P{}); },
                                       []<class P>(P n, P) { return n >= 0 ? P{} + 1 : P{}; })},
      Activation{.name = "satlin",
                 .title = "Clipped linear",
                 .range = {0, 1},
                 .active = Interval{0, 1},
                 .kernels = eachNeuron(
                     []<class P>(P n) { return simd::atMost(simd::atLeast(n, P{}), P{} + 1); },
                     []<class P>(P n, P a) { return n == a ? P{} + 1 : P{}; })},
      Activation{.name = "softmax",
                 .title = "Softmax",
                 .range = {0, 1},
                 .active = std::nullopt,
                 .kernels = {{softmax<double>, softmaxBackward<double>},
                             {softmax<float>, softmaxBackward<float>}}},
  };
  return table;
}

}  // namespace bplab
