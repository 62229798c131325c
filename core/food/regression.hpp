#pragma once

#include <Eigen/Core>

namespace povcast::food {

/// Least squares for one or more outcomes on the same columns.
struct Regression {
  /// A column for each outcome.
  Eigen::MatrixXd coefficients;
  Eigen::MatrixXd residuals;
  /// The inverse of X'X.
  Eigen::MatrixXd inverse_gram;

  double freedom() const { return static_cast<double>(residuals.rows() - coefficients.rows()); }
  double error_variance(Eigen::Index outcome) const;
  double standard_error(Eigen::Index term, Eigen::Index outcome) const;
};

/// Every figure is missing if a column is a combination of the others.
Regression regress(const Eigen::MatrixXd& x, const Eigen::MatrixXd& y);

/// The lower triangle L with LL' equal to a positive definite matrix.
Eigen::MatrixXd lower_root(const Eigen::MatrixXd& matrix);

/// Solves LX = B for a lower triangle L.
Eigen::MatrixXd solve_lower(const Eigen::MatrixXd& lower, Eigen::MatrixXd right);

}  // namespace povcast::food
