#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>

#include "core/simd/pack.hpp"

/// exp, tanh and the logistic function on packs, with one division each and no branches.
namespace bplab::simd {

namespace detail {

template <class P>
using BitsOf = typename Register<Scalar<P>>::Bits;

/// 2^u = power · (even + odd) / (even − odd).
template <class P>
struct PowerOfTwo {
  P power;
  P even;
  P odd;
};

/// Splits u into a whole k and a fraction f with |f| ≤ ½. `power` is 2^(k + shift), and odd/even
/// is a rational fit to tanh(f·ln2/2) at Chebyshev nodes, well within rounding error.
template <class P>
PowerOfTwo<P> powerOfTwo(P u, int shift) {
  using Limits = std::numeric_limits<Scalar<P>>;
  constexpr int fractionBits = Limits::digits - 1;
  // Adding this rounds u to k, and leaves the exponent field of 2^k in the lowest bits.
  const P rounder = constant<P>(static_cast<double>(std::uint64_t{3} << (fractionBits - 1)) +
                                (Limits::max_exponent - 1 + shift));
  const P rounded = u + rounder;
  const P power = std::bit_cast<P>(std::bit_cast<BitsOf<P>>(rounded) << fractionBits);
  const P f = u - (rounded - rounder);
  const P z = f * f;
  if constexpr (std::is_same_v<Scalar<P>, double>) {
    return {power, (z + 233.1777519752325) * z + 4368.078795177389,
            ((z * 0.023094399453830353 + 20.2016706494636) * z + 1513.860750670445) * f};
  } else {
    return {power, z + 20.818168445F, (z * 0.057700398116F + 7.2150273772F) * f};
  }
}

/// e^x as a fraction, with x held where neither part overflows.
template <class P>
std::pair<P, P> expFraction(P x) {
  const P limit = constant<P>(std::numeric_limits<Scalar<P>>::max_exponent - 24);
  const P u = atLeast(atMost(x * constant<P>(std::numbers::log2e), limit), -limit);
  const auto [power, even, odd] = powerOfTwo(u, 0);
  return {power * (even + odd), even - odd};
}

}  // namespace detail

template <class P>
P exp(P x) {
  const auto [above, below] = detail::expFraction(x);
  return above / below;
}

template <class P>
P logistic(P x) {
  const auto [above, below] = detail::expFraction(x);
  return above / (above + below);
}

/// (e^2x − 1)/(e^2x + 1), arranged so that nothing cancels near zero.
template <class P>
P tanh(P x) {
  using Bits = detail::BitsOf<P>;
  const auto signBit = std::bit_cast<Bits>(constant<P>(-0.0));
  const Bits sign = std::bit_cast<Bits>(x) & signBit;
  const P size = atMost(std::bit_cast<P>(std::bit_cast<Bits>(x) & ~signBit), constant<P>(24));
  const auto [halfPower, even, odd] =
      detail::powerOfTwo(size * constant<P>(2 * std::numbers::log2e), -1);
  const P shared = (halfPower - constant<P>(0.5)) * (even + odd);
  return std::bit_cast<P>(std::bit_cast<Bits>((shared + odd) / (shared + even)) ^ sign);
}

}  // namespace bplab::simd
