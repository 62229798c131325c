#pragma once

#include <vector>

#include "food/process.hpp"
#include "food/train/drivers.hpp"

namespace povcast::food {

/// Fits the default model to these countries, each with at least one round, and to nothing else.
/// The kernel and the pooling are chosen by marginal likelihood, the drivers' memory and effects
/// by generalised least squares, and the rest on these rounds' own one-step errors.
Process fit_process(Series series, std::vector<Country> countries, const DriversByCountry& drivers);

}  // namespace povcast::food
