#pragma once

#include <vector>

#include "food/process.hpp"

namespace povcast::food {

/// All that was fitted to one series.
struct Model {
  Series series;
  /// In order of code, each with at least one round.
  std::vector<Country> countries;
  Process process{};
  /// The months in one step of the paper's VAR: the usual gap between rounds.
  int step_months = series == Series::kIpc ? 6 : 4;
};

}  // namespace povcast::food
