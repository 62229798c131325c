#pragma once

#include <array>

#include "welfare/distribution.hpp"

namespace povcast {

struct Spread {
  double median;
  double gini;
};

/// Exact for an economy. A region's many components are pooled on a grid of log welfare, which
/// moves the Gini by about 0.0003 and the median by about 0.02%.
Spread spread(Distribution distribution);

/// The share of all welfare that each tenth of people holds, poorest first.
std::array<double, 10> decile_shares(Distribution distribution);

/// The mean of ln(mean / y).
double mean_log_deviation(Distribution distribution);

}  // namespace povcast
