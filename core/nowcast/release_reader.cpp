#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "nowcast/places.hpp"
#include "nowcast/release_format.hpp"

namespace povcast {
namespace {

void expect(bool holds, const char* what) {
  if (!holds) throw InputError("release", join({"Its ", what, " cannot be read."}));
}

/// Undoes `differences` rounds of differencing, and the units.
std::vector<double> unpack(Fields& fields, const char* key, double units, int differences) {
  std::vector<double> values = fields.numbers(key);
  for (int i = 0; i < differences; ++i)
    std::partial_sum(values.begin(), values.end(), values.begin());
  for (double& value : values) value /= units;
  return values;
}

double from_log(double value) { return std::exp(check_between("logarithm", value, -300, 300)); }
double as_growth(double value) { return check_between("growth", value, -0.99, 10); }
double as_share(double value) { return check_between("share", value, 0, 1); }

Yearly from_year(int first, const std::vector<double>& values, double (*convert)(double)) {
  Yearly series;
  for (const double value : values) series.set(first++, convert(value));
  return series;
}

std::vector<Knot> read_knots(Fields& fields) {
  const std::vector<double> probits = unpack(fields, "probits", Units::kPinProbit, 0);
  const std::vector<double> levels = unpack(fields, "levels", Units::kPinWelfare, 0);
  expect(probits.size() == levels.size() && std::ranges::is_sorted(probits) &&
             std::ranges::is_sorted(levels),
         "pins");
  std::vector<Knot> pins;
  pins.reserve(probits.size());
  for (size_t i = 0; i < probits.size(); ++i) {
    pins.push_back({check_between("probit", probits[i], -kEdgeProbit, kEdgeProbit),
                    check_between("welfare", levels[i], kWelfareFloor, 1e6), true});
  }
  std::vector<Knot> knots = lay_out_knots(pins);
  const std::vector<double> logs = unpack(fields, "knots", Units::kLogWelfare, 1);
  expect(logs.size() + pins.size() == knots.size(), "knots");
  // Rounding can carry a free knot past its neighbour.
  auto next_log = logs.begin();
  size_t next_pin = 0;
  double least = 0;
  for (Knot& knot : knots) {
    if (knot.pinned) {
      ++next_pin;
    } else {
      knot.welfare = std::max(from_log(*next_log++), least);
      if (next_pin < pins.size()) knot.welfare = std::min(knot.welfare, pins[next_pin].welfare);
    }
    least = knot.welfare;
  }
  return knots;
}

std::vector<Survey> read_surveys(Fields& economy) {
  std::vector<Survey> surveys;
  for (Fields& fields : economy.objects("surveys")) {
    const int year = fields.whole("year", 1900, kLastYear);
    const double time = (year * Units::kTime + fields.number("offset", 0)) / Units::kTime;
    surveys.push_back({year, check_between("time", time, 1900, kLastYear),
                       fields.choice<WelfareType>("type", kWelfareTypeNames),
                       fields.choice<Level>("level", kLevelNames), fields.whole("spell", 0, 1000),
                       std::string(fields.text("name")), read_knots(fields)});
  }
  expect(std::ranges::is_sorted(surveys, {}, &Survey::time), "surveys");
  return surveys;
}

Model read_model(Fields fields) {
  return {check_between("gini", fields.number("gini") / Units::kFraction, 0.01, 0.99),
          from_year(fields.whole("first", kFirstYear, kLastYear),
                    unpack(fields, "medians", Units::kLogWelfare, 1), from_log),
          fields.choice<WelfareType>("type", kWelfareTypeNames), fields.flag("runsToEnd")};
}

Money read_money(Fields fields) {
  if (fields.has("obstacle")) return {{}, std::string(fields.text("obstacle"))};
  return {std::string(fields.text("currency")),
          {},
          from_year(fields.whole("first", kFirstYear, kLastYear),
                    unpack(fields, "prices", Units::kGrowth, 1), from_log)};
}

Economy read_economy(Fields& fields) {
  Economy economy{std::string(fields.text("code")), std::string(fields.text("name"))};
  for (const std::string_view alias : fields.texts("aliases")) economy.aliases.emplace_back(alias);
  economy.region = fields.choice<size_t>("region", kRegionCodes);
  economy.income_group = fields.choice<IncomeGroup>("incomeGroup", kIncomeGroupCodes);
  economy.population =
      from_year(kFirstYear, unpack(fields, "population", Units::kLogPopulation, 2), from_log);
  economy.urban_share =
      from_year(kFirstYear, unpack(fields, "urbanShare", Units::kShare, 1), as_share);
  economy.growth =
      from_year(Yearly::kStart + 1, unpack(fields, "growth", Units::kGrowth, 0), as_growth);
  expect(is_known(economy.population[kLastYear] + economy.growth[kLastYear]) &&
             economy.is_split() == is_known(economy.urban_share[kLastYear]),
         "series");
  const std::string_view sources = fields.text("sources");
  expect(sources.size() == economy.growth_sources.size(), "sources");
  for (size_t i = 0; i < sources.size(); ++i) {
    economy.growth_sources[i] =
        static_cast<GrowthSource>(check_whole("source", sources[i] - '0', 0, 3));
  }
  economy.gdp = std::exp(fields.number("gdp", kMissing) / Units::kLogWelfare);
  economy.surveys = read_surveys(fields);
  if (fields.has("model")) economy.model = read_model(fields.object("model"));
  return economy;
}

RangeModel read_ranges(Fields fields) {
  const auto list = [&](const char* key, size_t least) {
    std::vector<double> values = unpack(fields, key, Units::kFraction, 0);
    expect(values.size() >= least, "ranges");
    for (const double value : values) check_between(key, value, 0, 10);
    return values;
  };
  const auto law = [&](const char* key) {
    const std::vector<double> values = list(key, 3);
    return ErrorLaw{{values[0], values[1]}, values[2]};
  };
  const auto sharing = [&](const char* key) {
    const std::vector<double> values = list(key, 2);
    expect(values[0] <= values[1] && values[1] <= 1, "ranges");
    return Sharing{values[0], values[1]};
  };
  return {
      {law("consumption"), law("income")}, law("modelled").at_one_year, list("innerRatio", 1)[0],
      list("forecastErrors", 1),           sharing("nowcastSharing"),   sharing("forecastSharing")};
}

BacktestRow read_backtest_row(Fields& fields) {
  const auto figure = [&](const char* key) {
    return fields.number(key, kMissing) / Units::kFraction;
  };
  return {std::string(fields.text("method")),
          std::string(fields.text("protocol")),
          std::string(fields.text("group")),
          fields.number("cases"),
          figure("mad"),
          figure("rmse"),
          figure("coverage"),
          figure("innerCoverage"),
          figure("score"),
          figure("constantScore")};
}

Fields open_file(const json::value& document) {
  Fields fields(document, "file");
  if (const double format = fields.number("format"); format != kReleaseFormat) {
    throw InputError("release", join({"It is in format ", number_text(format),
                                      ", which needs a newer version of Povcast."}));
  }
  return fields;
}

}  // namespace

Release read_index(std::string_view text) {
  const json::value document = parse_json(text, "file");
  Fields fields = open_file(document);
  Release release{std::string(fields.text("release")),
                  std::string(fields.text("surveysDate")),
                  std::string(fields.text("forecastsDate")),
                  fields.whole("lastMeasuredYear", kFirstYear, kLastYear),
                  fields.whole("lastForecastYear", kFirstYear, kLastYear),
                  read_ranges(fields.object("ranges"))};
  for (Fields& row : fields.objects("backtest")) release.backtest.push_back(read_backtest_row(row));
  for (Fields& economy : fields.objects("economies")) {
    release.economies.emplace_back(read_economy(economy), release.last_measured_year);
  }
  expect(!release.economies.empty(), "economies");
  release.places = list_places(release.economies);
  return release;
}

void read_part(std::string_view text, Release& release) {
  const json::value document = parse_json(text, "file");
  Fields fields = open_file(document);
  if (fields.text("release") != release.name) {
    throw InputError("release", join({"It belongs to ", in_quotes(fields.text("release")), "."}));
  }
  for (Fields& entry : fields.objects("economies")) {
    const auto held = std::ranges::find(release.economies, entry.text("code"), &Economy::code);
    expect(held != release.economies.end(), "economies");
    Economy whole = static_cast<const Economy&>(*held);
    whole.surveys = read_surveys(entry);
    whole.money = read_money(entry.object("money"));
    *held = LinedUpEconomy(std::move(whole), kFirstYear);
  }
}

}  // namespace povcast
