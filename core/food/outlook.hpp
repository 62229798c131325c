#pragma once

#include <Eigen/Core>
#include <span>

#include "food/options.hpp"
#include "food/process.hpp"

namespace povcast::food {

/// The lower Cholesky factor of the rounds' covariance. Solving by it turns each round into its
/// standardised surprise, given the rounds before.
Eigen::MatrixXd rounds_root(const Kernel& kernel, std::span<const Round> rounds);

/// A row for each round: its two angles, less the pooled mean and the drivers' lift.
Eigen::MatrixXd deviations(const Process& process, std::span<const Round> rounds);

/// The default model's posterior for a country's coming months.
struct Outlook {
  /// A row for each month, and a column for each angle.
  Eigen::MatrixXd mean;
  /// The covariance of all the angles is `between_angles` (x) `between_months`.
  Eigen::MatrixXd between_months;
  Eigen::MatrixXd between_angles;
  /// How many rounds' worth of evidence there is for `between_angles`.
  double freedom;
};

/// Covers at least `options.months` months. Drivers are taken as normal after the start.
Outlook outlook_for(const Process& process, const Country& country, const Options& options);

}  // namespace povcast::food
