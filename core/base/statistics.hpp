#pragma once

#include <vector>

namespace povcast {

/// The median of the values that are known, or kMissing if there are none.
double median_of_known(std::vector<double> values);

struct Weighted {
  double value;
  double weight = 1;
};

/// The least value with at least `share` of the weight at or below it, or kMissing if none.
double weighted_quantile(std::vector<Weighted> values, double share);

}  // namespace povcast
