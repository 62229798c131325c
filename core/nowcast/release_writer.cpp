#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/json.hpp"
#include "nowcast/release_format.hpp"

namespace povcast {
namespace {

json::array pack(const std::vector<double>& values, double units, int differences = 0) {
  std::vector<int64_t> whole;
  whole.reserve(values.size());
  for (const double value : values) whole.push_back(std::llround(value * units));
  for (int i = 0; i < differences; ++i)
    std::adjacent_difference(whole.begin(), whole.end(), whole.begin());
  json::array packed(whole.begin(), whole.end());
  return packed;
}

/// The known values from `first` up to the first gap.
std::vector<double> run_of(const Yearly& series, int first) {
  std::vector<double> values;
  for (int year = first; is_known(series[year]); ++year) values.push_back(series[year]);
  return values;
}

std::vector<double> logs_of(std::vector<double> values) {
  for (double& value : values) value = std::log(value);
  return values;
}

int first_known(const Yearly& series) {
  int year = kFirstYear;
  while (year < kLastYear && !is_known(series[year])) ++year;
  return year;
}

json::object write_survey(const Survey& survey) {
  std::vector<Knot> pins;
  std::vector<double> probits;
  std::vector<double> levels;
  for (const Knot& knot : survey.knots) {
    if (!knot.pinned) continue;
    pins.push_back({std::round(knot.probit * Units::kPinProbit) / Units::kPinProbit, 0, true});
    probits.push_back(knot.probit);
    levels.push_back(knot.welfare);
  }
  // The reader lays its knots out around the rounded pins, so the writer does too.
  std::vector<double> free_knots;
  for (const Knot& knot : lay_out_knots(pins)) {
    if (!knot.pinned) free_knots.push_back(survey.curve.quantile(rank_at(knot.probit)));
  }
  return {{"year", survey.year},
          {"offset", std::llround((survey.time - survey.year) * Units::kTime)},
          {"type", kWelfareTypeNames[std::to_underlying(survey.type)]},
          {"level", kLevelNames[std::to_underlying(survey.level)]},
          {"spell", survey.spell},
          {"name", survey.name},
          {"probits", pack(probits, Units::kPinProbit)},
          {"levels", pack(levels, Units::kPinWelfare)},
          {"knots", pack(logs_of(free_knots), Units::kLogWelfare, 1)}};
}

json::array write_surveys_used(const LinedUpEconomy& economy, int from) {
  json::array used;
  for (const Survey& survey : economy.surveys) {
    for (int year = from; year <= kLastYear; ++year) {
      if (!std::ranges::contains(economy.in(year).surveys, &survey)) continue;
      used.push_back(write_survey(survey));
      break;
    }
  }
  return used;
}

json::object write_model(const Model& model) {
  const int first = first_known(model.median);
  return {{"gini", std::llround(model.gini * Units::kFraction)},
          {"first", first},
          {"medians", pack(logs_of(run_of(model.median, first)), Units::kLogWelfare, 1)},
          {"type", kWelfareTypeNames[std::to_underlying(model.type)]},
          {"runsToEnd", model.runs_to_end}};
}

json::object write_money(const Money& money) {
  if (money.currency.empty()) return {{"obstacle", money.obstacle}};
  const int first = first_known(money.per_dollar);
  return {{"currency", money.currency},
          {"first", first},
          {"prices", pack(logs_of(run_of(money.per_dollar, first)), Units::kGrowth, 1)}};
}

json::object write_economy(const LinedUpEconomy& economy, int recent_from) {
  std::string sources;
  for (const GrowthSource source : economy.growth_sources) {
    sources += static_cast<char>('0' + static_cast<int>(source));
  }
  json::object fields{{"code", economy.code},
                      {"name", economy.name},
                      {"aliases", json::array(economy.aliases.begin(), economy.aliases.end())},
                      {"region", kRegionCodes[economy.region]},
                      {"incomeGroup", kIncomeGroupCodes[std::to_underlying(economy.income_group)]},
                      {"population", pack(logs_of(run_of(economy.population, kFirstYear)),
                                          Units::kLogPopulation, 2)},
                      {"growth", pack(run_of(economy.growth, Yearly::kStart + 1), Units::kGrowth)},
                      {"sources", sources},
                      {"surveys", write_surveys_used(economy, recent_from)}};
  if (economy.is_split()) {
    fields["urbanShare"] = pack(run_of(economy.urban_share, kFirstYear), Units::kShare, 1);
  }
  if (is_known(economy.gdp))
    fields["gdp"] = std::llround(std::log(economy.gdp) * Units::kLogWelfare);
  if (economy.model) fields["model"] = write_model(*economy.model);
  return fields;
}

json::object write_ranges(const RangeModel& model) {
  const auto list = [](const std::vector<double>& values) {
    return pack(values, Units::kFraction);
  };
  const auto law = [&](const ErrorLaw& value) {
    return list({value.at_one_year.shift, value.at_one_year.blur, value.power});
  };
  const auto sharing = [&](const Sharing& value) {
    return list({value.across_regions, value.within_region});
  };
  return {{"consumption", law(model.surveyed[0])},
          {"income", law(model.surveyed[1])},
          {"modelled", law({model.modelled})},
          {"innerRatio", list({model.inner_ratio})},
          {"forecastErrors", list(model.forecast_errors)},
          {"nowcastSharing", sharing(model.nowcast_sharing)},
          {"forecastSharing", sharing(model.forecast_sharing)}};
}

json::object write_backtest_row(const BacktestRow& row) {
  json::object fields{{"method", row.method},
                      {"protocol", row.protocol},
                      {"group", row.group},
                      {"cases", std::llround(row.cases)}};
  const auto put = [&](const char* key, double value) {
    if (is_known(value)) fields[key] = std::llround(value * Units::kFraction);
  };
  put("mad", row.mad);
  put("rmse", row.rmse);
  put("coverage", row.coverage);
  put("innerCoverage", row.inner_coverage);
  put("score", row.score);
  put("constantScore", row.constant_score);
  return fields;
}

json::object write_index(const Release& release) {
  json::array backtest;
  for (const BacktestRow& row : release.backtest) backtest.push_back(write_backtest_row(row));
  json::array economies;
  for (const LinedUpEconomy& economy : release.economies) {
    economies.push_back(write_economy(economy, release.last_measured_year));
  }
  return {{"format", kReleaseFormat},
          {"release", release.name},
          {"surveysDate", release.surveys_date},
          {"forecastsDate", release.forecasts_date},
          {"lastMeasuredYear", release.last_measured_year},
          {"lastForecastYear", release.last_forecast_year},
          {"ranges", write_ranges(release.ranges)},
          {"backtest", backtest},
          {"economies", economies}};
}

json::object write_part(const Release& release, std::string_view part) {
  json::array economies;
  for (const Economy& economy : release.economies) {
    if (part_of(economy) != part) continue;
    json::array surveys;
    for (const Survey& survey : economy.surveys) surveys.push_back(write_survey(survey));
    economies.push_back(json::object{
        {"code", economy.code}, {"money", write_money(economy.money)}, {"surveys", surveys}});
  }
  return {{"format", kReleaseFormat}, {"release", release.name}, {"economies", economies}};
}

}  // namespace

std::vector<ReleaseFile> write_release(const Release& release) {
  std::vector<ReleaseFile> files{{"index.json", json_text(write_index(release))}};
  for (const std::string_view part : release.parts()) {
    files.push_back({"past/" + std::string(part) + ".json", json_text(write_part(release, part))});
  }
  return files;
}

}  // namespace povcast
