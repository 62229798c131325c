#include "welfare/histogram.hpp"

#include <cmath>

namespace povcast {

std::vector<Bin> histogram(Distribution distribution) {
  constexpr double kTail = 0.002;
  constexpr double kBinsPerDoubling = 6;
  const auto edge = [](int index) { return kWelfareFloor * std::exp2(index / kBinsPerDoubling); };
  const double lowest = quantile(distribution, kTail);
  const double highest = quantile(distribution, 1 - kTail);
  std::vector<Bin> bins;
  int index = static_cast<int>(kBinsPerDoubling * std::log2(lowest / kWelfareFloor));
  for (double before = share_below(distribution, edge(index)); edge(index) <= highest; ++index) {
    const double below = share_below(distribution, edge(index + 1));
    bins.push_back({edge(index), edge(index + 1), below - before, below});
    before = below;
  }
  return bins;
}

}  // namespace povcast
