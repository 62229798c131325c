#pragma once

#include <span>
#include <vector>

namespace povcast::scorecard {

/// The welfare of the first household at which the running share of weight reaches `share`.
double percentile_line(std::span<const double> welfare, std::span<const double> weights,
                       double share);

/// Spreads a line over strata by their cost of living, which `prices` gives for each household as
/// an index or as the national line there. The weighted mean of the result is `amount`.
std::vector<double> cost_of_living_line(double amount, std::span<const double> prices,
                                        std::span<const double> weights);

/// The median welfare of those below the national line, in each stratum. A stratum is a set of
/// households that share a national line. One with nobody below it gets a line of zero.
std::vector<double> median_below_line(std::span<const double> welfare,
                                      std::span<const double> national,
                                      std::span<const double> weights);

}  // namespace povcast::scorecard
