#pragma once

#include <functional>
#include <span>
#include <vector>

namespace povcast {

/// Gives the same number of residuals for any parameters, and at least as many as there are.
using Residuals = std::function<std::vector<double>(std::span<const double>)>;

/// The parameters near `start` with the least sum of squared residuals, by Levenberg-Marquardt.
/// Parameters should be of the order of 1.
std::vector<double> least_squares(const Residuals& residuals, std::span<const double> start);

}  // namespace povcast
