#include "food/train/train.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "food/figures.hpp"
#include "food/records.hpp"
#include "food/stored.hpp"
#include "food/train/reports.hpp"

namespace povcast::food {
namespace {

/// Leaves the field alone where the table has no row for the country.
void look_up(const Table& table, const char* code_column, const char* column,
             std::string Country::* field, std::vector<Country>& countries) {
  const Column& codes = table[code_column];
  for (size_t row = 0; row < table.rows(); ++row) {
    const auto found = std::ranges::find(countries, codes.text(row), &Country::code);
    if (found != countries.end()) (*found).*field = table[column].text(row);
  }
}

std::vector<Country> read_countries(Series series, std::span<const Table> sources) {
  std::vector<Country> countries = read_records(series, sources).countries;
  for (Country& country : countries) {
    std::erase_if(country.rounds, [&](const Round& round) {
      // In this round Phase 2 includes Phase 1.
      const bool is_merged = country.code == "COD" && round.month == month_of(2017, 6);
      return series == Series::kIpc ? is_merged : round.month < kPaperFirstMonth;
    });
  }
  std::erase_if(countries, [](const Country& country) { return country.rounds.empty(); });
  const auto is_early = [&](const Country& country) {
    return country.rounds.size() > 2 && country.rounds[2].month < first_test_month(series);
  };
  constexpr int kFewestCountries = 10;
  if (std::ranges::count_if(countries, is_early) < kFewestCountries) {
    throw InputError("sources", join({"The ", name_of(series), " sources need three rounds before ",
                                      month_text(first_test_month(series)), " in ten countries."}));
  }
  const Table& territories = table_named(sources, "territories");
  look_up(territories, "country_code", "name", &Country::name, countries);
  look_up(territories, "country_code", "aliases", &Country::aliases, countries);
  look_up(table_named(sources, "class_by_year"), "code", "region_code", &Country::region,
          countries);
  // IPC analyses only this part of the territories.
  const auto gaza = std::ranges::find(countries, "PSE", &Country::code);
  if (gaza != countries.end()) gaza->name = "Gaza Strip";
  return countries;
}

/// A release holds only what forecasts need, from which no publisher's count can be rebuilt. FEWS
/// NET's shares are our own sums over districts, and the paper's tables need all their digits.
void coarsen(Series series, auto& records) {
  constexpr int kFigures = 3;
  for (auto& record : records) {
    record.population = to_figures(record.population, kFigures);
    if (series == Series::kFewsnet) continue;
    const double crisis = to_figures(record.shares[kCrisis], kFigures);
    const double stressed = std::min(to_figures(record.shares[1], kFigures), 1 - crisis);
    record.shares = {1 - crisis - stressed, stressed, crisis};
  }
}

Table driver_table(const DriversByCountry& drivers) {
  const auto months = last_months(drivers);
  const std::vector<size_t> rows{0, 1, 2};
  return TableBuilder("drivers", rows)
      .text("driver", [](size_t driver) { return kDriverNames[driver]; })
      .text("lastMonth", [&](size_t driver) { return month_text(months[driver]); })
      .build();
}

}  // namespace

std::vector<Table> train(Series series, std::span<const Table> sources) {
  std::vector<Country> countries = read_countries(series, sources);
  const DriversByCountry drivers = read_drivers(sources);
  const Features features(drivers, countries, first_test_month(series));
  const Backtest backtest = run_backtest(series, drivers, features, countries);
  auto [model, selection] = fit_before(kLastMonth + 1, series, drivers, features, countries);
  for (Country& country : model.countries) {
    std::erase_if(country.projections,
                  [&](const Projection& each) { return each.issued < country.start().month; });
    coarsen(series, country.rounds);
    coarsen(series, country.projections);
  }

  std::vector<Table> tables = model_tables(model);
  tables.push_back(driver_table(drivers));
  for (Table& table : selection_tables(selection)) tables.push_back(std::move(table));
  for (Table& table : backtest_tables(series, backtest)) tables.push_back(std::move(table));
  return tables;
}

}  // namespace povcast::food
