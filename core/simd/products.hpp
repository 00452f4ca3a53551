#pragma once

#include <array>
#include <cstdint>

#include "core/simd/pack.hpp"

/// The two matrix products that training needs. Eigen's general product first repacks its
/// operands, which costs more than the arithmetic on small layers; these work in place, on tiles
/// that fit in registers.
namespace bplab::simd {

/// Rows that lie `stride` numbers apart.
template <class T>
struct Rows {
  T* data;
  Index stride;

  [[nodiscard]] T* operator[](Index row) const { return data + row * stride; }
  [[nodiscard]] Rows from(Index row, Index column = 0) const {
    return {(*this)[row] + column, stride};
  }
  // NOLINTNEXTLINE(google-explicit-constructor): converts as a pointer does
  operator Rows<const T>() const { return {data, stride}; }
};

/// A matrix read one number at a time, so that its transpose costs nothing.
template <class T>
struct Factors {
  const T* data;
  Index rowStride;
  Index columnStride;
};

enum class Write : std::uint8_t { replace, add };

namespace detail {

/// Calls `action(i)` for i = 0 … Count − 1, unrolled so that arrays indexed by i stay in registers.
template <int Count, class Action>
[[gnu::always_inline]] inline void unrolled(Action action) {
  [&]<int... I>(std::integer_sequence<int, I...>) __attribute__((always_inline)) {
    (action(I), ...);
  }(std::make_integer_sequence<int, Count>{});
}

/// Covers `count` rows with bands of four and one shorter band: `band<Height>(first)`.
template <class Band>
[[gnu::always_inline]] inline void inBands(Index count, Band band) {
  Index first = 0;
  for (; first + 4 <= count; first += 4) band.template operator()<4>(first);
  if (count - first == 1) band.template operator()<1>(first);
  if (count - first == 2) band.template operator()<2>(first);
  if (count - first == 3) band.template operator()<3>(first);
}

template <int Height, int Packs, class T>
[[gnu::always_inline]] inline void combineTile(Factors<T> factors, const T* in, Index depth, T* out,
                                               Index width) {
  std::array<std::array<Pack<T>, Packs>, Height> sums;
  const T* column = factors.data;
  const auto addRow = [&](bool isFirst) __attribute__((always_inline)) {
    std::array<Pack<T>, Packs> row;
    unrolled<Packs>([&](int p) { row[p] = load(in + p * lanes<T>); });
    unrolled<Height>([&](int i) {
      const Pack<T> factor = splat(column[i * factors.rowStride]);
      unrolled<Packs>(
          [&](int p) { sums[i][p] = isFirst ? factor * row[p] : sums[i][p] + factor * row[p]; });
    });
    column += factors.columnStride;
    in += width;
  };
  addRow(true);
  for (Index k = 1; k < depth; ++k) addRow(false);
  unrolled<Height>([&](int i) {
    unrolled<Packs>([&](int p) { store(out + i * width + p * lanes<T>, sums[i][p]); });
  });
}

template <int Height, int Count, class T>
[[gnu::always_inline]] inline void dotTile(Rows<const T> a, Rows<const T> b, Index length,
                                           Rows<T> out, Write write) {
  std::array<std::array<Pack<T>, Count>, Height> sums{};
  for (Index s = 0; s < length; s += lanes<T>) {
    std::array<Pack<T>, Count> right;
    unrolled<Count>([&](int j) { right[j] = load(b[j] + s); });
    unrolled<Height>([&](int i) {
      const Pack<T> left = load(a[i] + s);
      unrolled<Count>([&](int j) { sums[i][j] += left * right[j]; });
    });
  }
  unrolled<Height>([&](int i) {
    unrolled<Count>([&](int j) {
      out[i][j] = write == Write::add ? out[i][j] + sum(sums[i][j]) : sum(sums[i][j]);
    });
  });
}

}  // namespace detail

/// out[i] = Σₖ factors(i, k) · in[k], for `count` rows of `out` and `depth` rows of `in`.
/// Every row is `width` numbers, in whole packs.
template <class T>
void combine(Factors<T> factors, Index count, const T* in, Index depth, T* out, Index width) {
  detail::inBands(count, [&]<int Height>(Index first) {
    constexpr int packs = Height <= 2 ? 4 : 2;
    const Factors<T> band{factors.data + first * factors.rowStride, factors.rowStride,
                          factors.columnStride};
    T* const rows = out + first * width;
    Index s = 0;
    for (; s + packs * lanes<T> <= width; s += packs * lanes<T>) {
      detail::combineTile<Height, packs>(band, in + s, depth, rows + s, width);
    }
    for (; s < width; s += lanes<T>) {
      detail::combineTile<Height, 1>(band, in + s, depth, rows + s, width);
    }
  });
}

/// out[i][j] = a[i] · b[j], over the first `length` numbers of each row, in whole packs.
template <class T>
void dots(Rows<const T> a, Index aCount, Rows<const T> b, Index bCount, Index length, Rows<T> out,
          Write write) {
  detail::inBands(aCount, [&]<int Height>(Index first) {
    constexpr int count = Height <= 2 ? 4 : 2;
    Index j = 0;
    for (; j + count <= bCount; j += count) {
      detail::dotTile<Height, count>(a.from(first), b.from(j), length, out.from(first, j), write);
    }
    for (; j < bCount; ++j) {
      detail::dotTile<Height, 1>(a.from(first), b.from(j), length, out.from(first, j), write);
    }
  });
}

/// out = a · b, number by number, over whole packs.
template <class T>
void multiply(const T* a, const T* b, T* out, Index length) {
  for (Index s = 0; s < length; s += lanes<T>) store(out + s, load(a + s) * load(b + s));
}

/// `gram` takes its rows this many numbers at a time, so that they stay in the cache.
inline constexpr Index gramBlock = 120;

/// The lower triangle of a·aᵀ. A few entries above the diagonal are written too.
template <class T>
void gram(Rows<const T> a, Index count, Index length, Rows<T> out, Write write) {
  for (Index done = 0; done < length; done += gramBlock, write = Write::add) {
    for (Index first = 0; first < count; first += 4) {
      const Index height = std::min<Index>(4, count - first);
      dots(a.from(first, done), height, a.from(0, done), first + height,
           std::min(gramBlock, length - done), out.from(first), write);
    }
  }
}

}  // namespace bplab::simd
