#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/types.hpp"

/// 128-bit packs of numbers: WebAssembly's SIMD width, with the ordinary arithmetic operators.
namespace bplab::simd {

template <class T>
struct Register;

template <>
struct Register<double> {
  using Numbers = double __attribute__((vector_size(16)));
  using Bits = std::uint64_t __attribute__((vector_size(16)));
};

template <>
struct Register<float> {
  using Numbers = float __attribute__((vector_size(16)));
  using Bits = std::uint32_t __attribute__((vector_size(16)));
};

template <class T>
using Pack = typename Register<T>::Numbers;

template <class P>
using Scalar = std::remove_cvref_t<decltype(P{}[0])>;

template <class T>
inline constexpr Index lanes = 16 / sizeof(T);  // NOLINT(bugprone-dynamic-static-initializers)

/// `count` rounded up to whole packs.
template <class T>
constexpr Index padded(Index count) {
  return (count + lanes<T> - 1) & -lanes<T>;
}

template <class T>
Pack<T> load(const T* from) {
  Pack<T> pack;
  std::memcpy(&pack, from, sizeof pack);
  return pack;
}

template <class T>
void store(T* to, Pack<T> pack) {
  std::memcpy(to, &pack, sizeof pack);
}

template <class T>
Pack<T> splat(T value) {
  if constexpr (lanes<T> == 2) {
    return Pack<T>{value, value};
  } else {
    return Pack<T>{value, value, value, value};
  }
}

template <class P>
P constant(double value) {
  return splat(static_cast<Scalar<P>>(value));
}

template <class P>
Scalar<P> sum(P pack) {
  if constexpr (lanes<Scalar<P>> == 2) {
    return pack[0] + pack[1];
  } else {
    return (pack[0] + pack[2]) + (pack[1] + pack[3]);
  }
}

// Both keep a NaN in `x`, so that divergence shows.
template <class P>
P atMost(P x, P limit) {
  return limit < x ? limit : x;
}

template <class P>
P atLeast(P x, P limit) {
  return x < limit ? limit : x;
}

/// Applies a scalar function to each lane.
template <class P, class Function>
P eachLane(P pack, Function function) {
  for (Index lane = 0; lane < lanes<Scalar<P>>; ++lane) pack[lane] = function(pack[lane]);
  return pack;
}

/// Calls `action(a, b, c)` on the vectors' entries, a pack at a time, and keeps the new a and b.
/// Two Eigen statements would go through memory twice.
template <class Action>
void inOnePass(Vector& first, Vector& second, const Vector& third, Action action) {
  double* const a = first.data();
  double* const b = second.data();
  const double* const c = third.data();
  const Index size = first.size();
  Index i = 0;
  for (; i + 1 < size; i += 2) {
    Pack<double> ofA = load(a + i);
    Pack<double> ofB = load(b + i);
    action(ofA, ofB, load(c + i));
    store(a + i, ofA);
    store(b + i, ofB);
  }
  if (i < size) action(a[i], b[i], c[i]);
}

}  // namespace bplab::simd
