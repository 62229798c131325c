#include "nowcast/train/forecast_errors.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/statistics.hpp"
#include "nowcast/train/calibration.hpp"

namespace povcast {
namespace {

int year_of(std::string_view date) {
  return static_cast<int>(std::strtol(std::string(date).c_str(), nullptr, 10));
}

std::string_view month_of(std::string_view date) { return date.substr(date.find('-') + 1); }

/// The errors in log GDP a head, for each number of years past the last measured one.
std::vector<std::vector<DatedError>> errors_by_horizon(const Sources& sources,
                                                       const Release& release) {
  const Table& table = table_named(sources.tables, "weo_vintages");
  const Column& vintages = table["vintage"];
  const int lag = year_of(release.forecasts_date) - release.last_measured_year;
  std::vector<std::vector<DatedError>> errors(
      std::max(1, release.last_forecast_year - release.last_measured_year));
  for (const std::string& vintage : vintages.levels) {
    if (month_of(vintage) != month_of(release.forecasts_date)) continue;
    const Panel forecasts(table, "gdp_pc_growth_pct",
                          [&](size_t row) { return vintages.text(row) == vintage; });
    const int base = year_of(vintage) - lag;
    for (const Economy& economy : release.economies) {
      double error = 0;
      for (int year = base + 1;
           year <= release.last_measured_year && year - base <= std::ssize(errors); ++year) {
        error += std::log1p(sources.imf_gdp[economy.code].growth(year)) -
                 std::log1p(forecasts[economy.code][year] / 100);
        if (std::isfinite(error)) errors[year - base - 1].push_back({base, economy.region, error});
      }
    }
  }
  return errors;
}

}  // namespace

void measure_forecast_errors(const Sources& sources, Release& release) {
  std::vector<DatedError> all;
  std::vector<double>& sizes = release.ranges.forecast_errors;
  for (const std::vector<DatedError>& errors : errors_by_horizon(sources, release)) {
    std::vector<Weighted> misses;
    misses.reserve(errors.size());
    for (const DatedError& each : errors) misses.push_back({std::abs(each.error)});
    const double nearer = sizes.empty() ? 0 : sizes.back();
    sizes.push_back(std::max(nearer, known_or(weighted_quantile(misses, 0.9), 0)));
    const int horizon = static_cast<int>(sizes.size());
    for (const DatedError& each : errors) {
      all.push_back({100 * each.period + horizon, each.region, each.error / sizes.back()});
    }
  }
  release.ranges.forecast_sharing = measure_sharing(all);
}

}  // namespace povcast
