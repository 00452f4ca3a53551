#pragma once

#include <span>
#include <string_view>

#include "core/training/method.hpp"

namespace bplab {

std::span<const MethodInfo> methods();

inline const MethodInfo& methodNamed(std::string_view name) {
  return named(methods(), name, "training.method");
}

}  // namespace bplab
