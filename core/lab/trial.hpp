#pragma once

#include "lab/models.hpp"
#include "lab/patterns.hpp"
#include "targeting/confusion.hpp"

namespace povcast::lab {

/// What a model says of the households on which it is judged.
struct Predictions {
  Rows rows;
  /// The chance of being poor, or the log of welfare.
  Vector values;
  bool is_binary;
  /// A linear model's errors in the log of welfare, rising, with the share of weight before each
  /// and then 1. Empty for other models, whose errors on their own data are too small.
  Vector errors{};
  Vector shares_before{};

  bool says_poor(size_t index, double line, double cut = 0.5) const;
  /// With the model's error added back. kMissing for a model of welfare that has no `errors`.
  double chance_poor(size_t index, double line) const;
};

/// Where the pattern hides incomes, the model learns from the rest and predicts those. Where it
/// hides none, each household is predicted by five-fold cross-validation with clusters kept whole,
/// or if `is_in_sample` by a model that has seen it. `lines` matters only to a binary model.
Predictions predict_trial(const Survey& survey, const Pattern& pattern, const StudyModel& model,
                          Values lines, bool is_in_sample);

/// How the predicted households are classed, when poor means a chance above `cut`.
struct Operating {
  double cut;
  targeting::Confusion confusion;
};

struct Score {
  /// Of the whole survey, where a household that was not predicted counts as it truly is.
  double true_rate;
  double predicted_rate;
  double adjusted_rate;
  /// The rest are of the predicted households, with weights that have a mean of 1.
  targeting::Confusion confusion;
  /// Kish's size of the unweighted sample that would be as precise.
  double effective_size;
  double auc;
  /// The cut with the greatest sensitivity plus specificity. kMissing for a model of welfare.
  Operating youden;
};

Score score_trial(const Survey& survey, const Predictions& predictions, Values lines);

/// A binary model at each cut from 0 to 1, in steps of 0.01.
std::vector<Operating> roc_curve(const Survey& survey, const Predictions& predictions,
                                 Values lines);

}  // namespace povcast::lab
