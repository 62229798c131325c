#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

namespace povcast {

struct LassoFit {
  double penalty;
  double intercept;
  /// On the scale of the columns as given.
  Eigen::VectorXd slopes;
};

struct LassoOptions {
  /// This many leading columns are never penalised.
  Eigen::Index free_columns = 0;
  /// Cross-validation tries this many penalties, evenly in logs, from the one that selects nothing
  /// down to `least_penalty` times that.
  int penalties = 25;
  double least_penalty = 0.1;
  /// Descent stops when no step explains more than this share of the outcome's variance.
  double tolerance = 1e-7;
};

/// Minimises RSS / 2n + penalty * sum |slope * sd(column)|, as glmnet does, for each penalty in
/// turn. Give the largest first. A constant column gets no slope.
std::vector<LassoFit> lasso_path(const Eigen::MatrixXd& x, const Eigen::VectorXd& y,
                                 std::span<const double> penalties,
                                 const LassoOptions& options = {});

struct LassoChoice {
  /// Fitted to every row, at the penalty with the least held-out error.
  LassoFit fit;
  std::vector<double> penalties;
  /// The held-out mean squared error of each penalty.
  std::vector<double> errors;
};

/// `folds` numbers each row's fold from 0. Rows that belong together should share one.
LassoChoice cross_validate_lasso(const Eigen::MatrixXd& x, const Eigen::VectorXd& y,
                                 std::span<const int> folds, const LassoOptions& options = {});

}  // namespace povcast
