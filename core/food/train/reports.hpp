#pragma once

#include <vector>

#include "base/table.hpp"
#include "food/train/backtest.hpp"
#include "food/train/selection.hpp"

namespace povcast::food {

/// The tables `scores`, `horizons`, `settings` and `forecasts`.
std::vector<Table> backtest_tables(Series series, const Backtest& backtest);

/// The tables `features` and `importance`.
std::vector<Table> selection_tables(const Selection& selection);

}  // namespace povcast::food
