#pragma once

#include <span>

#include "food/process.hpp"

namespace povcast::food {

/// Fits the default model to these countries, each with at least one round: the kernel by marginal
/// likelihood, the drivers' effects by generalised least squares, and the weight of the analysts'
/// projections on past one-step forecasts.
Process fit_process(Series series, std::span<const Country> countries);

}  // namespace povcast::food
