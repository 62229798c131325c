#pragma once

#include <limits>
#include <span>

#include "welfare/curve.hpp"

namespace povcast {

/// Nobody is counted as living on less, in 2021 PPP dollars a day. It applies after scaling.
inline constexpr double kWelfareFloor = 0.28;

/// A level that everyone is below.
inline constexpr double kNoLimit = std::numeric_limits<double>::infinity();

/// Some of a population: a curve with everyone's welfare multiplied by `scale`.
struct Component {
  const Curve* curve = nullptr;
  double weight = 1;
  double scale = 1;
};

/// A population, as components whose weights sum to 1. It owns nothing.
using Distribution = std::span<const Component>;

double mean(Distribution distribution);

/// The share of people strictly below `level`.
double share_below(Distribution distribution, double level);

/// The welfare of the person at `rank`, from 0 to 1.
double quantile(Distribution distribution, double rank);

/// Sums over one component's people strictly below `level`, once scaled and floored.
PartialSums sums_below(const Component& component, double level);

/// As sums_below, for the sums that need logarithms.
LogSums log_sums_below(const Component& component, double level);

}  // namespace povcast
