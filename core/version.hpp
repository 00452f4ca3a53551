#pragma once

namespace bplab {

/// Goes up whenever any experiment would give other bits. The golden-bits test enforces it.
inline constexpr int engineVersion = 1;

}  // namespace bplab
