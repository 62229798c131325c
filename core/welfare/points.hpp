#pragma once

#include <span>
#include <vector>

#include "welfare/distribution.hpp"

namespace povcast {

/// The exact quantile curve of a distribution, once scaled, pooled and floored.
std::vector<Point> pooled_points(Distribution distribution);

struct Moments {
  double mean;
  double gini;
  /// The variance of rank when people count in proportion to their welfare.
  double rank_variance;
};

Moments moments(std::span<const Point> points);

}  // namespace povcast
