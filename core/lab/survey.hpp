#pragma once

#include "learn/dataset.hpp"

namespace povcast::lab {

using learn::Rows;
using learn::Values;
using learn::Vector;

/// Households, with an entry for each in every list.
struct Survey {
  learn::Cases cases;
  /// For each person, in any unit. kMissing where the household did not say.
  Vector welfare;
  /// The households or the people that each stands for. Above zero.
  Vector weights;
  /// Numbered from 0, with no cluster in two strata.
  Rows clusters;
  Rows strata;

  size_t size() const { return welfare.size(); }
  Survey at(const Rows& positions) const;
  /// The positions of the households whose welfare is known.
  Rows answered() const;
};

/// The welfare of the first household at which the running weight reaches `share` of the weight of
/// those who answered.
double percentile_of(const Survey& survey, double share);

/// Zero and negative amounts count as half of the least positive one.
Vector log_welfare(const Survey& survey);

/// 1 where welfare is strictly below the household's line, and otherwise 0.
Vector poverty_status(Values welfare, Values lines);

learn::Dataset dataset_of(const Survey& survey, Vector outcomes, bool is_binary);

double weighted_mean(Values values, Values weights);

}  // namespace povcast::lab
