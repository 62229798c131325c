#include "base/statistics.hpp"

#include <algorithm>

#include "base/missing.hpp"

namespace povcast {

double median_of_known(std::vector<double> values) {
  std::erase_if(values, [](double value) { return !is_known(value); });
  if (values.empty()) return kMissing;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double weighted_quantile(std::vector<Weighted> values, double share) {
  if (values.empty()) return kMissing;
  std::ranges::stable_sort(values, {}, &Weighted::value);
  double wanted = 0;
  for (const Weighted& item : values) wanted += share * item.weight;
  for (const Weighted& item : values) {
    wanted -= item.weight;
    if (wanted <= 0) return item.value;
  }
  return values.back().value;
}

}  // namespace povcast
