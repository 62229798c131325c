#pragma once

#include <cstdint>
#include <vector>

#include "scorecard/build/survey.hpp"
#include "scorecard/card.hpp"
#include "targeting/roc.hpp"

namespace povcast::scorecard {

/// What a card said of a household that had no part in making it.
struct HeldOut {
  size_t row;
  int score;
  double likelihood;
};

struct Validation {
  double true_rate;
  double estimated_rate;
  double auc;
  /// The 5th and 95th percentiles of the bootstrap's errors.
  double bias_low;
  double bias_high;
  Precision precision;
  /// By score.
  std::vector<targeting::Tally> tallies;
};

/// Compares estimates with the truth at one line, in bootstrap samples of whole clusters.
Validation validate(const Survey& survey, size_t line, const std::vector<HeldOut>& households,
                    size_t bootstraps, uint32_t seed);

}  // namespace povcast::scorecard
