#pragma once

#include "learn/linear.hpp"

namespace povcast::learn {

struct ElasticNet {
  LinearModel model;
  double penalty;
  /// The path, largest first, with the held-out mean squared error or log loss of each penalty.
  /// Both are empty if the settings gave the penalty.
  Vector penalties;
  Vector losses;
};

/// The lasso, the post-lasso or the elastic net, with glmnet's objective: half the mean squared
/// error, or the mean log loss, plus the penalty on standardised terms. `folds` gives each case's
/// fold from 0; without it, the groups are dealt at random.
ElasticNet fit_elastic_net(const Dataset& data, const Settings& settings, Rows folds = {});

}  // namespace povcast::learn
