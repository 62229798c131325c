#include "food/process.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace povcast::food {

double Kernel::over_time(int months_apart) const {
  const double months = std::abs(months_apart);
  const double off_season = std::sin(std::numbers::pi * months / kMonthsInYear) / season_width;
  // A round describes about a quarter of a year, so its own noise takes that long to go.
  constexpr double kRoundMonths = 3;
  return std::max(0.0, 1 - months / kRoundMonths) + level * level +
         slow * slow * std::exp(-months / slow_months) +
         fast * fast * std::exp(-months / fast_months) +
         season * season * std::exp(-months / season_months - 2 * off_season * off_season);
}

double Kernel::over_coverage(double population, double other_population) const {
  const auto [fewer, more] = std::minmax(population, other_population);
  return coverage * coverage * std::pow(fewer / more, 1 / coverage_width);
}

}  // namespace povcast::food
