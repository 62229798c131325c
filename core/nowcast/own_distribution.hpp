#pragma once

#include <vector>

#include "nowcast/release.hpp"

namespace povcast {

/// A visitor's own distribution: a mean, with a Gini or with decile shares.
struct OwnDistribution {
  /// The year that it describes.
  int year;
  double mean;
  double gini = kMissing;
  /// Poorest first, as shares or as percentages.
  std::vector<double> deciles{};
  WelfareType type = WelfareType::kConsumption;
  double population = 1;
};

/// A release whose one economy, OWN, has this distribution, no growth and no ranges.
/// A Gini alone gives a log-normal. Throws InputError if the figures do not fit together.
Release own_release(const OwnDistribution& own);

}  // namespace povcast
