#include "welfare/inequality.hpp"

#include <algorithm>
#include <cmath>

#include "welfare/points.hpp"

namespace povcast {
namespace {

/// Levels of welfare from the floor to about $700,000 a day, a LogProfile step apart.
constexpr int kGridSize = 236;
using Grid = std::array<float, kGridSize>;

/// The share of people at or above each level. Floats hold the thin upper tail well this way up.
Grid pooled_shares_above(Distribution distribution) {
  Grid above{};
  // The weight of the components whose poorest member is just below each level.
  std::array<float, kGridSize + 1> starting{};
  for (const Component& component : distribution) {
    const LogProfile& profile = component.curve->profile();
    const double position =
        std::log(kWelfareFloor / component.scale) / LogProfile::kStep - profile.first;
    const int offset = static_cast<int>(std::floor(position));
    const auto weight = static_cast<float>(component.weight);
    const auto upper = static_cast<float>(position - offset) * weight;
    const float lower = weight - upper;
    const int begin = std::clamp(-offset, 0, kGridSize);
    const int end =
        std::clamp(static_cast<int>(profile.above.size()) - 1 - offset, begin, kGridSize);
    const float* own = profile.above.data();
    starting[begin] += weight;
    for (int i = begin; i < end; ++i) {
      above[i] += lower * own[i + offset] + upper * own[i + offset + 1];
    }
  }
  float wholly_above = 0;
  for (int i = kGridSize; i > 0; --i) above[i - 1] += wholly_above += starting[i];
  return above;
}

Spread pooled_spread(Distribution distribution) {
  const Grid above = pooled_shares_above(distribution);
  // With S the share above y, the mean is the integral of S and the Gini that of S(1 - S) over it.
  const double ratio = std::exp(LogProfile::kStep);
  double average = kWelfareFloor;
  double differences = 0;
  double median = kWelfareFloor;
  double level = kWelfareFloor;
  for (int i = 0; i + 1 < kGridSize && above[i] > 0; ++i) {
    const double share = above[i];
    const double width = (i == 0 ? 0.5 : 1) * LogProfile::kStep * level;
    average += width * share;
    differences += width * share * (1 - share);
    if (share > 0.5 && above[i + 1] <= 0.5F) {
      median = level * std::pow(ratio, (share - 0.5) / (share - above[i + 1]));
    }
    level *= ratio;
  }
  return {median, std::max(0.0, differences / average)};
}

/// The welfare that the poorest share `rank` hold, per head of the whole population.
double welfare_held(Distribution distribution, double rank) {
  const double level = quantile(distribution, rank);
  double held = rank * level;
  for (const Component& component : distribution) {
    const PartialSums below = sums_below(component, level);
    held -= component.weight * (below.share * level - below.welfare);
  }
  return held;
}

}  // namespace

Spread spread(Distribution distribution) {
  constexpr size_t kMostPooledExactly = 8;
  if (distribution.size() > kMostPooledExactly) return pooled_spread(distribution);
  if (distribution.size() > 1) {
    return {quantile(distribution, 0.5), moments(pooled_points(distribution)).gini};
  }
  const PartialSums all = sums_below(distribution.front(), kNoLimit);
  return {quantile(distribution, 0.5), std::max(0.0, 2 * all.ranked / all.welfare - 1)};
}

std::array<double, 10> decile_shares(Distribution distribution) {
  const double total = mean(distribution);
  std::array<double, 10> shares{};
  double before = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    const double held =
        i == 9 ? total : welfare_held(distribution, static_cast<double>(i + 1) / 10);
    shares[i] = (held - before) / total;
    before = held;
  }
  return shares;
}

double mean_log_deviation(Distribution distribution) {
  double deviation = std::log(mean(distribution));
  for (const Component& component : distribution) {
    deviation -= component.weight * log_sums_below(component, kNoLimit).log;
  }
  return std::max(0.0, deviation);
}

}  // namespace povcast
