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

}  // namespace povcast
