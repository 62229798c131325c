#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "food/simulate.hpp"

namespace povcast::food {

/// A forecast of each phase. A rule of thumb has no range, so all but its means are missing.
using Forecast = std::array<Fan, 3>;

/// One way to forecast `target` from a model and a history that both end before it.
struct Forecaster {
  std::string_view name;
  std::function<Forecast(const Model& model, const Country& history, const Round& target)> forecast;
};

std::vector<Forecaster> forecasters(Series series);

}  // namespace povcast::food
