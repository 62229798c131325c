#include <cmath>

#include "api/nowcast/operations.hpp"
#include "api/nowcast/rows.hpp"
#include "api/nowcast/scenario_options.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "nowcast/comparison.hpp"
#include "nowcast/money.hpp"
#include "nowcast/working.hpp"
#include "welfare/histogram.hpp"

namespace povcast {
namespace {

using Text = std::string_view;

constexpr std::array<Text, 6> kRouteNames{"survey",     "carriedForward", "carriedBack",
                                          "commonMean", "bothCarried",    "model"};

Table part_table(const std::vector<WorkingPart>& parts) {
  using Row = const WorkingPart&;
  return TableBuilder("parts", parts)
      .text("surveyName", [](Row row) { return row.survey == nullptr ? Text() : row.survey->name; })
      .number("surveyYear",
              [](Row row) { return row.survey == nullptr ? kMissing : row.survey->year; })
      .text("level",
            [](Row row) {
              return row.survey == nullptr ? Text() : name_of(row.survey->level, kLevelNames);
            })
      .number("time", &WorkingPart::start_time)
      .number("weight", &WorkingPart::weight)
      .number("start", &WorkingPart::start)
      .number("startRate", &WorkingPart::start_rate)
      .number("scale", &WorkingPart::scale)
      .number("end", [](Row row) { return row.start * row.scale; })
      .number("lineInSurvey", &WorkingPart::line_in_survey)
      .number("rate", &WorkingPart::rate)
      .build();
}

Table step_table(const std::vector<WorkingStep>& steps) {
  return TableBuilder("steps", steps)
      .number("part", [](const WorkingStep& row) { return static_cast<double>(row.part); })
      .number("year", &WorkingStep::year)
      .number("growth", &WorkingStep::growth)
      .number("totalGrowth", &WorkingStep::total_growth)
      .text("source",
            [](const WorkingStep& row) { return name_of(row.source, kGrowthSourceNames); })
      .number("overlap", &WorkingStep::overlap)
      .number("factor", &WorkingStep::factor)
      .number("runningFactor", &WorkingStep::running_factor)
      .build();
}

struct Pair : Difference {
  const Place* place;
  int year;
  const Place* other;
  int other_year;
};

Table pair_table(const std::vector<Pair>& pairs) {
  TableBuilder table("differences", pairs);
  table.text("code", [](const Pair& row) -> Text { return row.place->code; })
      .number("year", &Pair::year)
      .text("otherCode", [](const Pair& row) -> Text { return row.other->code; })
      .number("otherYear", &Pair::other_year)
      .number("difference", &Pair::value);
  return add_ranges(table)
      .flag("tooCloseToCall", &Pair::is_too_close)
      .flag("unlikeSurveys", &Pair::is_unlike)
      .build();
}

}  // namespace

Reply answer_nowcast(Request& request) {
  Query query(request);
  const std::vector<const Place*> places = query.allow_own_distribution().places();
  const std::vector<int> years = query.years();
  const std::vector<double> lines = query.lines();
  const EstimateOptions options = query.estimate_options(Detail::kStandard);
  const Scenario scenario = read_scenario(query, lines.front());
  request.options.reject_unknown();
  check_row_count(places.size() * years.size() * lines.size());
  return query.reply().add(estimate_table(
      "rows", nowcast(query.release(), scenario, places, years, lines, options), options.detail));
}

Reply answer_working(Request& request) {
  Query query(request);
  const int year = query.year();
  const LinedUpEconomy& economy = query.economy(year);
  const Lineup& lineup = economy.in(year);
  const Working steps = working(economy, year, query.line());
  Reply reply = query.reply();
  reply.fields["route"] = name_of(lineup.route, kRouteNames);
  return reply.number("passThrough", steps.pass_through)
      .number("modelGini",
              lineup.route == Route::kModel && economy.model ? economy.model->gini : kMissing)
      .add(part_table(steps.parts))
      .add(step_table(steps.steps));
}

Reply answer_histogram(Request& request) {
  Query query(request);
  const Place& place = query.allow_own_distribution().place();
  const int year = query.year();
  const std::vector<Plan> plans = make_plans(query.release(), read_scenario(query, query.line()));
  query.release().require(std::array{&place}, year);
  Snapshot snapshot(query.release(), plans, year);
  const std::vector<Bin> bins = histogram(snapshot.pooled(place));
  return query.reply().add(TableBuilder("rows", bins)
                               .number("from", &Bin::from)
                               .number("to", &Bin::to)
                               .number("share", &Bin::share)
                               .number("shareBelow", &Bin::share_below)
                               .build());
}

Reply answer_money(Request& request) {
  Query query(request);
  const int year = query.year();
  const std::vector<double> lines = query.lines();
  const Economy& economy = query.economy(kFirstYear);
  Reply reply = query.reply();
  if (economy.money.currency.empty()) {
    reply.fields["obstacle"] = economy.money.obstacle;
    return reply;
  }
  const Price price = price_near(economy, year);
  reply.fields["currency"] = economy.money.currency;
  reply.fields["isForecast"] = price.year > query.release().last_measured_year + 1;
  const auto cost = [&](Period period) {
    return [=](double line) { return line * price.per_dollar * days_in(period); };
  };
  return reply.number("priceYear", price.year)
      .number("perDollar", price.per_dollar)
      .add(TableBuilder("rows", lines)
               .number("line", std::identity())
               .number("day", cost(Period::kDay))
               .number("month", cost(Period::kMonth))
               .build());
}

Reply answer_position(Request& request) {
  Query query(request);
  Fields& options = query.options();
  const int year = query.year();
  const LinedUpEconomy& economy = query.economy(kFirstYear);
  const Price price = price_near(economy, year);
  const double dollars = daily_dollars(
      number_between(options, "amount", 0, 1e15),
      options.has("period") ? options.choice<Period>("period", kPeriodNames) : Period::kMonth,
      check_whole("householdSize", options.number("householdSize", 1), 1, 100), price);
  const Place& world = query.release().places.front();
  query.release().require(std::array{&world}, year);
  const std::vector<Plan> plans = make_plans(query.release(), {});
  return query.reply()
      .number("dollarsADay", dollars)
      .number("priceYear", price.year)
      .number("shareBelow", share_below(economy.in(year).people(), dollars))
      .number("worldShareBelow", Snapshot(query.release(), plans, year).rate(world, dollars));
}

Reply answer_compare(Request& request) {
  constexpr size_t kMostPlaces = 6;
  Query query(request);
  const Release& release = query.release();
  const std::vector<const Place*> places = named_places(request.options, "places", release);
  const std::vector<int> years = query.years();
  const double line = query.line();
  if (places.size() > kMostPlaces)
    throw InputError("places", "Compare at most six places at a time.");
  if (years.size() > 2) throw InputError("year", "Compare at most two years at a time.");
  const std::vector<Estimate> rows = nowcast(release, {}, places, years, std::array{line},
                                             query.estimate_options(Detail::kStandard));

  const std::vector<Plan> plans = make_plans(release, {});
  Snapshot first(release, plans, years.front());
  Snapshot last(release, plans, years.back());
  std::vector<Pair> pairs;
  for (size_t i = 0; i < places.size(); ++i) {
    const Place& place = *places[i];
    if (first.year() != last.year()) {
      pairs.push_back(
          {between_years(first, last, place, line), &place, last.year(), &place, first.year()});
    }
    for (const Place* other : std::span(places).subspan(i + 1)) {
      pairs.push_back(
          {between_places(last, place, *other, line), &place, last.year(), other, last.year()});
    }
  }
  return query.reply()
      .add(estimate_table("rows", rows, query.estimate_options(Detail::kStandard).detail))
      .add(pair_table(pairs));
}

Reply answer_parametric(Request& request) {
  Fields& options = request.options;
  return Reply().number("rate", parametric_rate(options.choice<Shape>("shape", kShapeNames),
                                                number_between(options, "mean", 0.01, 10000),
                                                number_between(options, "gini", 0.01, 0.99),
                                                check_line(options.number("line"))));
}

}  // namespace povcast
