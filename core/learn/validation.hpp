#pragma once

#include "learn/learner.hpp"

namespace povcast::learn {

/// The weighted mean squared error, over the predictions that are known. For a binary outcome it
/// is the Brier score.
double mean_squared_error(const Dataset& data, Values predictions);

/// The candidates' positions, in sets that one fit serves: forests that differ only in trees and
/// depth, boosting only in trees, and networks only in epochs.
std::vector<Rows> shared_fits(std::span<const Settings> candidates);

/// Each candidate's predictions for `cases`, once trained on `data`.
std::vector<Vector> predict_grid(const Dataset& data, const Cases& cases,
                                 std::span<const Settings> candidates);

struct Folding {
  size_t folds = 5;
  uint32_t seed = 1;
};

struct Search {
  /// Each candidate's held-out mean squared error.
  Vector errors;
  size_t best;
};

/// Grid search by grouped cross-validation. A lone candidate wins without being tried.
Search search_grid(const Dataset& data, std::span<const Settings> candidates, Folding folding);

/// Each case's prediction by a model that never saw its group. With several candidates this is
/// nested cross-validation: each fold chooses among them by folds of its own.
Vector cross_predict(const Dataset& data, std::span<const Settings> candidates, Folding folding);

/// How far the held-out mean squared error rises when each column is shuffled (Breiman, 2001).
Vector permutation_importance(const Dataset& data, std::span<const Settings> candidates,
                              Folding folding);

}  // namespace povcast::learn
