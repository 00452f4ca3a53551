#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bplab {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
/// A row a sample. Column-major, so each variable's samples lie side by side for SIMD.
using Matrix = Eigen::MatrixXd;
using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
/// Marks a figure that does not apply, or a missing input.
inline constexpr double absent = std::numeric_limits<double>::quiet_NaN();

/// The nearest finite number, for figures that can overflow and are then shown.
inline double finite(double value) {
  constexpr double largest = std::numeric_limits<double>::max();
  return std::isnan(value) ? largest : std::clamp(value, -largest, largest);
}

template <class... Tables>
void makeFinite(Tables&... tables) {
  ((tables = tables.unaryExpr(&finite)), ...);
}

struct Interval {
  double low = 0;
  double high = 0;

  // Halving first keeps both finite for ends near ±1e308.
  [[nodiscard]] double middle() const { return low / 2 + high / 2; }
  [[nodiscard]] double radius() const { return high / 2 - low / 2; }
};

/// A fault in an experiment, as "field: cause".
class InputError : public std::invalid_argument {
 public:
  InputError(std::string_view field, std::string_view cause)
      : std::invalid_argument(std::string(field).append(": ").append(cause)) {}
};

/// The entry of a catalogue table with this name.
template <class Table>
const auto& named(const Table& table, std::string_view name, std::string_view field) {
  for (const auto& entry : table) {
    if (entry.name == name) return entry;
  }
  throw InputError(field, "unknown name \"" + std::string(name) + '"');
}

template <class Table>
auto allNamed(const Table& table, std::span<const std::string> names, std::string_view field) {
  std::vector<const typename Table::value_type*> entries;
  entries.reserve(names.size());
  for (const std::string& name : names) entries.push_back(&named(table, name, field));
  return entries;
}

}  // namespace bplab
