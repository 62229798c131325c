#pragma once

#include <vector>

#include "nowcast/release.hpp"
#include "nowcast/train/calibration.hpp"

namespace povcast {

/// The Bank's rule on every spell between surveys, at each official line.
std::vector<Trial> rule_trials(const Release& release);

/// Each method's errors, and the coverage of ranges calibrated on other surveys than those tested.
std::vector<BacktestRow> backtest(const Release& release);

}  // namespace povcast
