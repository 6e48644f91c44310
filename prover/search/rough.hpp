// Powers and logarithms of two for estimates, which need no precision. They are exact at powers of two, several times
// quicker than the library's, and the same on every platform.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace gamecert {

inline float rough_log2(float x) { return static_cast<float>(std::bit_cast<std::int32_t>(x)) * 0x1p-23F - 127; }

inline float rough_exp2(float x) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(x, -60.0F, 60.0F) + 127) * 0x1p23F));
}

}  // namespace gamecert
