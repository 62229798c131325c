#pragma once

#include <string>
#include <string_view>

#include "lab/survey.hpp"

namespace povcast::lab {

/// Which incomes an experiment hides.
struct Pattern {
  Rows observed;
  Rows hidden;
  /// Says which, in words.
  std::string rule;
};

/// Verme's patterns of missing incomes:
/// - "MCAR95" keeps 95% at random, and likewise for any whole percentage.
/// - "MARpure" hides half of the group, marked out by one predictor, that differs least in income.
/// - "MAR_MNAR" hides half of the households of under five. Without `size_column` among the
///   predictors, it hides half of the group that is most clearly richer.
/// - "MNARpure" hides half of those above the mean income.
/// - "none" hides nothing.
Pattern hide_incomes(const Survey& survey, std::string_view name, std::string_view size_column,
                     uint32_t seed);

}  // namespace povcast::lab
