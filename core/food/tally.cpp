#include "food/tally.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>

#include "food/effects.hpp"

namespace povcast::food {
namespace {

/// Adding 2^23 moves a small whole number into the low bits. WebAssembly's own conversion checks
/// for overflow, which takes longer.
int32_t as_integer(float whole) { return std::bit_cast<int32_t>(whole + 0x1p23F) & 0x7fffff; }

}  // namespace

void Tally::add(std::span<const float> values) {
  // Finding positions apart from counting them lets the first loop be vectorised.
  std::array<int32_t, 256> positions;
  for (size_t first = 0; first < values.size(); first += positions.size()) {
    const auto part = values.subspan(first, std::min(positions.size(), values.size() - first));
    for (size_t i = 0; i < part.size(); ++i) {
      positions[i] = as_integer(std::ceil(part[i] * kSteps)) + (part[i] == 1 ? 1 : 0);
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < part.size(); ++i) ++counts_[positions[i]];
    sum_ += Eigen::ArrayXf::Map(part.data(), std::ssize(part)).sum();
  }
  size_ += static_cast<double>(values.size());
}

Fan Tally::fan() const {
  int position = 0;
  uint32_t below = 0;
  const auto next_quantile = [&](double share) {
    const auto rank = static_cast<uint32_t>(std::ceil(share * size_));
    while (below + counts_[position] < rank) below += counts_[position++];
    const double within = (share * size_ - below) / counts_[position];
    return std::clamp((position - 1 + within) / kSteps, 0.0, 1.0);
  };
  return {sum_ / size_,       next_quantile(kLowEnd), next_quantile(0.25),
          next_quantile(0.5), next_quantile(0.75),    next_quantile(kHighEnd)};
}

std::vector<double> Tally::exceedance() const {
  constexpr int kStride = 5;
  std::vector<double> chances(kSteps / kStride + 1);
  uint32_t above = counts_.back();
  for (int step = kSteps - 1; step >= 0; --step) {
    above += counts_[step + 1];
    if (step % kStride == 0) chances[step / kStride] = above / size_;
  }
  return chances;
}

}  // namespace povcast::food
