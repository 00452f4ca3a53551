#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

#include "core/types.hpp"

namespace bplab {

using Seed = std::uint64_t;

/// Separate streams, so that changing the network, say, never changes the split.
enum class Stream : std::uint8_t { points, noise, faults, split, weights, shuffle };

/// SplitMix64. The standard distributions differ between libraries, so the mappings are ours.
class Random {
 public:
  Random(Seed seed, Stream stream, std::uint64_t round = 0)
      : state_(mix(mix(mix(seed + increment) + static_cast<std::uint64_t>(stream)) + round)) {}

  /// Strictly between 0 and 1.
  double uniform() {
    state_ += increment;
    return (static_cast<double>(mix(state_) >> 12U) + 0.5) * 0x1p-52;
  }

  double uniform(Interval range) { return range.middle() + range.radius() * (2 * uniform() - 1); }

  /// Standard normal, by the Box-Muller transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

  /// Fills `order` with 0, 1, 2, … in random order.
  void permute(std::span<Index> order) {
    std::iota(order.begin(), order.end(), 0);
    for (Index last = std::ssize(order) - 1; last > 0; --last) {
      std::swap(order[last], order[below(last + 1)]);
    }
  }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15U;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace bplab
