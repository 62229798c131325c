#pragma once

#include <Eigen/Core>
#include <span>

#include "food/process.hpp"

namespace povcast::food {

/// Every round's surprise given the rounds before it, country after country.
struct Surprises {
  Surprises(const Process& process, std::span<const Country> countries);

  /// Over all countries.
  double variance(int angle) const;

  /// A column for each angle.
  Eigen::MatrixXd values;
  /// The variance of the country's surprises, shrunk towards the pooled variance, over the latter.
  Eigen::MatrixXd volatilities;
  /// The same filter, applied to the pressures.
  Eigen::MatrixXd pressures;
  /// The log of the kernel's predictive deviation, averaged over rounds.
  double log_scale = 0;
  /// Less a constant, if each country's variance is drawn as Process::pooled_rounds says.
  double log_likelihood = 0;
};

}  // namespace povcast::food
