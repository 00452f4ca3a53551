#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/types.hpp"

namespace bplab {

/// A number that users can set. Menus and validation are made from these declarations.
struct Parameter {
  enum class Kind : std::uint8_t { real, whole, flag };

  std::string_view name;
  double initial = 0;
  double min = 0;
  double max = infinity;
  Kind kind = Kind::real;
};

/// The minimum of a parameter that must be above zero.
inline constexpr double positive = 1e-300;

using ParameterValues = std::map<std::string, double, std::less<>>;

inline double valueOf(const Parameter& parameter, const ParameterValues& values) {
  const auto found = values.find(parameter.name);
  return found == values.end() ? parameter.initial : found->second;
}

}  // namespace bplab
