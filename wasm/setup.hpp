#pragma once

#include <array>
#include <string_view>

#include "core/run/setup.hpp"
#include "wasm/convert.hpp"

/// Reads the shapes that web/lib/engine/native.ts declares. The library has already checked them.
namespace bplab::js {

/// In the order of the enum.
inline constexpr std::array<std::string_view, 3> taskNames{"regression", "signs", "labels"};

SplitPlan splitFrom(const val& split);
Task taskFrom(const val& name);
Part partFrom(const val& name);
ParameterValues parametersFrom(const val& values);
Edit editFrom(const val& edit);
Setup setupFrom(const val& setup);

}  // namespace bplab::js
