#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <tuple>

#include "core/simd/pack.hpp"
#include "core/types.hpp"

namespace bplab {

/// An activation at work on a block: a row a neuron, `width` samples a row.
template <class T>
struct ActivationKernels {
  void (*forward)(const T* n, T* a, Index neurons, Index width);
  /// Turns ∂loss/∂a into ∂loss/∂n, in place.
  void (*backward)(const T* n, const T* a, T* delta, Index neurons, Index width);
  /// a and da/dn together, for `count` numbers. Null unless each neuron acts alone.
  void (*withSlopes)(const T* n, T* a, T* slopes, Index count) = nullptr;
};

struct Activation {
  std::string_view name;
  std::string_view title;
  /// What the output can reach.
  Interval range;
  /// Where the slope is far from zero, if that is a bounded interval.
  std::optional<Interval> active;
  bool hasGradient = true;
  std::tuple<ActivationKernels<double>, ActivationKernels<float>> kernels;

  template <class T>
  [[nodiscard]] ActivationKernels<T> in() const {
    return std::get<ActivationKernels<T>>(kernels);
  }

  /// The range, with −1 or 1 in place of an infinite end.
  [[nodiscard]] Interval workingRange() const {
    return {std::isinf(range.low) ? -1 : range.low, std::isinf(range.high) ? 1 : range.high};
  }
};

/// Kernels for a function that acts on each neuron alone: `value(n)`, and `slope(n, a)` = da/dn.
template <class Value, class Slope>
auto eachNeuron(Value /*value*/, Slope /*slope*/) {
  const auto kernels = []<class T>(T) {
    return ActivationKernels<T>{[](const T* n, T* a, Index neurons, Index width) {
                                  for (Index i = 0; i < neurons * width; i += simd::lanes<T>) {
                                    simd::store(a + i, Value{}(simd::load(n + i)));
                                  }
                                },
                                [](const T* n, const T* a, T* delta, Index neurons, Index width) {
                                  for (Index i = 0; i < neurons * width; i += simd::lanes<T>) {
                                    const auto slope =
                                        Slope{}(simd::load(n + i), simd::load(a + i));
                                    simd::store(delta + i, simd::load(delta + i) * slope);
                                  }
                                },
                                [](const T* n, T* a, T* slopes, Index count) {
                                  for (Index i = 0; i < count; i += simd::lanes<T>) {
                                    const auto net = simd::load(n + i);
                                    const auto value = Value{}(net);
                                    simd::store(a + i, value);
                                    simd::store(slopes + i, Slope{}(net, value));
                                  }
                                }};
  };
  return std::tuple{kernels(0.0), kernels(0.0F)};
}

std::span<const Activation> activations();

inline const Activation& activationNamed(std::string_view name) {
  return named(activations(), name, "network.activations");
}

}  // namespace bplab
