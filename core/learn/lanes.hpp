#pragma once

#include <bit>
#include <cstdint>

namespace povcast::learn {

/// One SIMD register. GCC and Clang give these types arithmetic, lane by lane.
using Lanes [[gnu::vector_size(16)]] = float;
using Pair [[gnu::vector_size(16)]] = double;

/// The logistic function to single precision, with no call or branch, so that loops vectorise.
inline float quick_logistic(float log_odds) {
  constexpr float kRounder = 0x1.8p23F;
  float power = log_odds * -1.44269504F;
  power = power < -60 ? -60 : power;
  power = 60 < power ? 60 : power;
  const float rounded = power + kRounder;
  const float x = (power - (rounded - kRounder)) * 0.693147181F;
  const float series =
      1 + x * (1 + x * (0.5F + x * (1 / 6.F + x * (1 / 24.F + x * (1 / 120.F + x * (1 / 720.F))))));
  const uint32_t exponent = std::bit_cast<uint32_t>(rounded) << 23;
  return 1 / (1 + std::bit_cast<float>(std::bit_cast<uint32_t>(series) + exponent));
}

}  // namespace povcast::learn
