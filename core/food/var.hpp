#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "food/country.hpp"
#include "food/expert_prior.hpp"

namespace povcast::food {

/// One step of the paper's model, from a round to the next.
struct Transition {
  const Country* country;
  const Round* from;
  const Round* to;
};

/// Rounds more than a year apart are not one step.
std::vector<Transition> transitions_of(const Country& country);

/// Every IPC country's steps, or those of the paper's 15 FEWS NET countries.
std::vector<Transition> panel_transitions(Series series, std::span<const Country> countries);

/// The paper's equations 3 and 6: states = A * last states + constant + the drivers' push + error.
struct Var {
  /// Rows: the last low state, the last high state, the constant. Columns: low, high.
  Eigen::MatrixXd coefficients;
  /// The coefficients' covariance is `errors` (x) `uncertainty`.
  Eigen::MatrixXd uncertainty;
  /// The covariance of the two errors.
  Eigen::MatrixXd errors;
  Eigen::MatrixXd residuals;

  double standard_error(Eigen::Index term, Eigen::Index state) const;
};

/// Least squares, or with a prior its conjugate posterior. Throws InputError if the states move
/// too little to be fitted.
Var fit_var(std::span<const Transition> transitions, const ExpertPrior& prior = {});

/// The steps for the single-country model. Throws InputError if there are too few.
std::vector<Transition> own_transitions(const Country& country);

}  // namespace povcast::food
