#include "nowcast/train/series.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/statistics.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

struct Growth {
  double rate;
  GrowthSource source;
};

Growth published_gdp_growth(const Sources& sources, std::string_view code, int year) {
  const double bank =
      known_or(sources.bank_gdp[code].growth(year), sources.wdi_gdp_growth[code][year] / 100);
  if (is_known(bank)) return {bank, GrowthSource::kGdp};
  return {known_or(sources.imf_gdp[code].growth(year), sources.imf_ppp_gdp[code].growth(year)),
          GrowthSource::kImf};
}

double household_growth(const Sources& sources, std::string_view code, int year) {
  // The Bank's lined-up table starts in 1981, and is the authority wherever it has both years.
  const bool is_lined_up = is_known(sources.bank_gdp[code].growth(year));
  if (!is_lined_up && year > kFirstYear) return kMissing;
  return (is_lined_up ? sources.bank_households : sources.wdi_households)[code].growth(year);
}

double assumed_growth(const Sources& sources, std::string_view code) {
  constexpr size_t kYears = 20;
  constexpr double kFastest = 0.05;
  std::vector<double> recent;
  for (int year = kLastYear; year > Yearly::kStart && recent.size() < kYears; --year) {
    const double rate = published_gdp_growth(sources, code, year).rate;
    if (is_known(rate)) recent.push_back(rate);
  }
  return std::clamp(known_or(median_of_known(recent), 0), 0.0, kFastest);
}

/// Fills the gaps in a series from its neighbours, by the given yearly growth.
Yearly chained(Yearly series, const std::function<double(int)>& growth) {
  for (int year = Yearly::kStart + 1; year <= kLastYear; ++year) {
    series.set(year, known_or(series[year], series[year - 1] * (1 + growth(year))));
  }
  for (int year = kLastYear - 1; year >= Yearly::kStart; --year) {
    series.set(year, known_or(series[year], series[year + 1] / (1 + growth(year + 1))));
  }
  return series;
}

bool has_level(const Economy& economy, Level level) {
  return std::ranges::contains(economy.surveys, level, &Survey::level);
}

/// The Bank lines up town and country apart where the latest survey is published both ways.
bool is_surveyed_by_area(const Economy& economy) {
  return has_level(economy, Level::kUrban) &&
         std::ranges::any_of(economy.surveys, [&](const Survey& survey) {
           return survey.level == Level::kRural && survey.time == economy.surveys.back().time;
         });
}

}  // namespace

void set_growth(const Sources& sources, Draft& draft) {
  Economy& economy = draft.economy;
  const double assumed = assumed_growth(sources, economy.code);
  const int last_forecast = sources.imf_gdp.last_year();
  bool has_begun = false;
  for (int year = Yearly::kStart + 1; year <= kLastYear; ++year) {
    Growth growth = published_gdp_growth(sources, economy.code, year);
    const double households = household_growth(sources, economy.code, year);
    if (draft.income_group_in(year) >= IncomeGroup::kUpperMiddle && is_known(households)) {
      growth = {households, GrowthSource::kHouseholds};
    }
    has_begun = has_begun || is_known(growth.rate);
    if (!is_known(growth.rate)) {
      growth = {has_begun || year > last_forecast ? assumed : 0, GrowthSource::kAssumed};
    }
    economy.growth.set(year, growth.rate);
    economy.growth_sources[year - Yearly::kStart] = growth.source;
  }
}

void set_population(const Sources& sources, Economy& economy) {
  const Yearly& bank = sources.bank_population[economy.code];
  const Yearly& un = sources.un_population[economy.code];
  economy.population = chained(bank, [&](int year) { return known_or(un.growth(year), 0); });
  if (!(economy.population[kLastYear] > 0)) {
    throw InputError("pip_population",
                     join({"pip_population has no national figure for ", economy.code, "."}));
  }
  if (!is_surveyed_by_area(economy)) return;
  for (int year = kFirstYear; year <= kLastYear; ++year) {
    economy.urban_share.set(year, sources.bank_urban_population[economy.code][year] / bank[year]);
  }
  economy.urban_share = chained(economy.urban_share, [](int) { return 0.0; });
}

Yearly ppp_gdp(const Sources& sources, std::string_view code) {
  const Yearly& bank = sources.wdi_ppp_gdp[code];
  return chained(bank.last_known() >= Yearly::kStart ? bank : sources.imf_ppp_gdp[code],
                 [&](int year) { return published_gdp_growth(sources, code, year).rate; });
}

}  // namespace povcast
