#pragma once

#include "core/types.hpp"

namespace bplab::limits {

inline constexpr Index hiddenLayers = 8;
inline constexpr Index neurons = 1024;
inline constexpr Index weights = 1'000'000;
/// The largest linear system that trainlm, trainbr and trainbfg take on.
inline constexpr Index systemOrder = 5000;
/// Rows × columns of a data set, after class labels and text inputs are coded.
inline constexpr Index cells = 20'000'000;

}  // namespace bplab::limits
