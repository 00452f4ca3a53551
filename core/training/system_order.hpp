#pragma once

#include <cstdint>
#include <string>

#include "core/limits.hpp"

namespace bplab {

/// Refuses a method whose matrix of `order` × `weights` numbers would be too large, before any
/// memory is taken.
inline Index checkedOrder(Index order, Index weights) {
  const std::string advice = "; use trainscg, or a smaller network";
  if (order > limits::systemOrder) {
    throw InputError("training.method", "needs a linear system of order " + std::to_string(order) +
                                            ", above the limit of " +
                                            std::to_string(limits::systemOrder) + advice);
  }
  if (std::int64_t{order} * weights > std::int64_t{limits::systemOrder} * limits::systemOrder) {
    const std::string side = std::to_string(limits::systemOrder);
    throw InputError("training.method", "needs a Jacobian of " + std::to_string(order) + " × " +
                                            std::to_string(weights) + ", above the limit of " +
                                            side + " × " + side + " entries" + advice);
  }
  return order;
}

}  // namespace bplab
