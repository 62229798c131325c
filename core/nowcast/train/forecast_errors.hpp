#pragma once

#include "nowcast/release.hpp"
#include "nowcast/train/sources.hpp"

namespace povcast {

/// Sets the size and sharing of errors in growth forecasts. It compares each earlier IMF outlook
/// of the same month as the release's with the growth that has since been measured.
void measure_forecast_errors(const Sources& sources, Release& release);

}  // namespace povcast
