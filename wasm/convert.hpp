#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/types.hpp"

/// Between JavaScript values and the core's types. Tables travel as flat arrays, a row after a row.
namespace bplab::js {

using emscripten::val;

/// A JavaScript copy of a C++ value, made by implicit conversion so that objects read as literals.
struct Value {
  // NOLINTBEGIN(google-explicit-constructor)
  Value(val value) : value(std::move(value)) {}
  Value(bool flag) : value(flag) {}
  /// `absent` becomes null.
  Value(double number);
  Value(Index number) : Value(static_cast<double>(number)) {}
  Value(std::int64_t number) : Value(static_cast<double>(number)) {}
  Value(std::string_view text) : value(std::string(text)) {}
  Value(std::span<const double> numbers);
  Value(const std::vector<double>& numbers) : Value(std::span(numbers)) {}
  Value(const Vector& numbers) : Value(std::span(numbers.data(), numbers.size())) {}
  Value(const Matrix& rows);
  Value(const std::vector<Index>& indexes);
  // NOLINTEND(google-explicit-constructor)

  val value;
};

val object(std::initializer_list<std::pair<const char*, Value>> fields);

template <class Items, class Convert>
val arrayOf(const Items& items, Convert convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", Value(convert(item)).value);
  return array;
}

/// One Float64Array a column.
val columnsOf(const Matrix& values);

Vector vectorFrom(const val& numbers);
/// From `{ values, columns }`.
Matrix matrixFrom(const val& table);
std::vector<Index> indexesFrom(const val& numbers);

inline double numberAt(const val& from, const char* key) { return from[key].as<double>(); }
inline Index indexAt(const val& from, const char* key) {
  return static_cast<Index>(numberAt(from, key));
}
inline std::string textAt(const val& from, const char* key) { return from[key].as<std::string>(); }
inline Interval intervalFrom(const val& ends) {
  return {ends[0].as<double>(), ends[1].as<double>()};
}

}  // namespace bplab::js
