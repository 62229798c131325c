#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "base/table.hpp"
#include "food/country.hpp"
#include "food/train/monthly.hpp"

namespace povcast::food {

/// One country's drivers. Each value uses nothing from a later month, except that the weather's
/// normals are those of 1981 to 2008, before any round.
struct Drivers {
  Monthly rain;
  /// As a share of an average month's rain.
  Monthly rain_anomaly;
  Monthly temperature_anomaly;
  Monthly drought_index;
  /// The log of one more than the deaths.
  Monthly deaths;
  /// Against the three years before, as is `price_anomaly`.
  Monthly deaths_anomaly;
  /// In logs, on a year earlier.
  Monthly food_inflation;
  /// In logs, on a month earlier.
  Monthly price_change;
  Monthly price_anomaly;
  /// The year before's, in logs.
  Monthly inflation;

  /// Each month leaves `kept` of the last one's. A month with no figure is taken as normal.
  Pressures pressures_in(Month month, double kept) const;
};

using DriversByCountry = std::map<std::string, Drivers, std::less<>>;

/// Reads the tables climate, conflict_deaths, food_inflation_fao, food_prices_rtfp and
/// cpi_inflation_annual.
DriversByCountry read_drivers(std::span<const Table> tables);

void set_pressures(const DriversByCountry& drivers, double kept, std::span<Country> countries);

/// The last month in which any country has each driver.
std::array<Month, kDriverNames.size()> last_months(const DriversByCountry& drivers);

}  // namespace povcast::food
