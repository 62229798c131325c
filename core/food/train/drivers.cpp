#include "food/train/drivers.hpp"

#include <algorithm>
#include <cmath>

#include "base/checks.hpp"

namespace povcast::food {
namespace {

constexpr Month kNormalsEnd = month_of(2009, 1);

/// The anomaly behind each pressure, and the sign that makes it a harm.
constexpr std::array<std::pair<Monthly Drivers::*, double>, kDriverNames.size()> kAnomalies{
    {{&Drivers::price_anomaly, 1}, {&Drivers::rain_anomaly, -1}, {&Drivers::deaths_anomaly, 1}}};

using Transform = double (*)(double);

void read_column(const Table& table, const char* column, Transform transform,
                 Monthly Drivers::* series, DriversByCountry& drivers) {
  const Column& codes = table["code"];
  const Column& months = table["month"];
  const Column& values = table[column];
  for (size_t row = 0; row < table.rows(); ++row) {
    (drivers[std::string(codes.text(row))].*series)
        .set(parse_month("month", months.text(row)), transform(values[row]));
  }
}

double as_given(double value) { return value; }

/// Capped, so that one hyperinflation does not set every coefficient.
double log_inflation(double percent) { return std::log1p(std::clamp(percent, -50.0, 200.0) / 100); }

/// The index has two decimals, which make its changes meaningless where it is small.
double log_index(double index) { return index >= 0.2 ? std::log(index) : kMissing; }

Monthly against_season(const Monthly& series, double unit) {
  return Monthly::until(series.end(), [&](Month month) {
    const Month first = Monthly::kFirst + month % kMonthsInYear;
    return (series[month] - series.mean(first, kNormalsEnd, kMonthsInYear)) / unit;
  });
}

Monthly against_recent(const Monthly& series) {
  return Monthly::until(series.end(), [&](Month month) {
    return series[month] - series.mean(month - 3 * kMonthsInYear, month);
  });
}

/// Turns the levels that were read into the anomalies and changes that the fields describe.
void derive(Drivers& drivers) {
  drivers.rain_anomaly =
      against_season(drivers.rain, drivers.rain.mean(Monthly::kFirst, kNormalsEnd));
  drivers.temperature_anomaly = against_season(drivers.temperature_anomaly, 1);
  drivers.deaths_anomaly = against_recent(drivers.deaths);
  const Monthly market = drivers.price_change.changes();
  drivers.price_change =
      Monthly::until(std::max(market.end(), drivers.food_inflation.end()), [&](Month month) {
        return known_or(market[month], drivers.food_inflation[month] / kMonthsInYear);
      });
  drivers.price_anomaly = against_recent(drivers.price_change);
}

}  // namespace

Pressures Drivers::pressures_in(Month month, double kept) const {
  constexpr int kMonthsThatMatter = 72;
  Pressures pressures{};
  for (size_t driver = 0; driver < pressures.size(); ++driver) {
    const auto& [anomaly, sign] = kAnomalies[driver];
    for (Month each = month - kMonthsThatMatter; each <= month; ++each) {
      pressures[driver] =
          kept * pressures[driver] + (1 - kept) * sign * known_or((this->*anomaly)[each], 0);
    }
  }
  return pressures;
}

void set_pressures(const DriversByCountry& drivers, double kept, std::span<Country> countries) {
  for (Country& country : countries) {
    const auto found = drivers.find(country.code);
    if (found == drivers.end()) continue;
    for (Round& round : country.rounds) {
      round.pressures = found->second.pressures_in(round.month, kept);
    }
  }
}

DriversByCountry read_drivers(std::span<const Table> tables) {
  DriversByCountry drivers;
  const Table& climate = table_named(tables, "climate");
  read_column(climate, "rain_cru_mm", as_given, &Drivers::rain, drivers);
  read_column(climate, "temp_era5_c", as_given, &Drivers::temperature_anomaly, drivers);
  read_column(climate, "spei1", as_given, &Drivers::drought_index, drivers);
  read_column(
      table_named(tables, "conflict_deaths"), "deaths",
      [](double deaths) { return std::log1p(deaths); }, &Drivers::deaths, drivers);
  read_column(table_named(tables, "food_inflation_fao"), "food_inflation_pct", log_inflation,
              &Drivers::food_inflation, drivers);
  read_column(table_named(tables, "food_prices_rtfp"), "close", log_index, &Drivers::price_change,
              drivers);
  const Table& yearly = table_named(tables, "cpi_inflation_annual");
  for (size_t row = 0; row < yearly.rows(); ++row) {
    const int year = check_whole("year", yearly["year"][row], 1950, 2099);
    for (int number = 1; number <= kMonthsInYear; ++number) {
      drivers[std::string(yearly["code"].text(row))].inflation.set(
          month_of(year + 1, number), log_inflation(yearly["cpi_inflation_pct"][row]));
    }
  }
  for (auto& [code, each] : drivers) derive(each);
  return drivers;
}

std::array<Month, kDriverNames.size()> last_months(const DriversByCountry& drivers) {
  std::array<Month, kDriverNames.size()> months{};
  for (const auto& [code, each] : drivers) {
    for (size_t driver = 0; driver < months.size(); ++driver) {
      months[driver] = std::max(months[driver], (each.*kAnomalies[driver].first).end() - 1);
    }
  }
  return months;
}

}  // namespace povcast::food
