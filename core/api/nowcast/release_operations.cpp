#include <algorithm>

#include "api/nowcast/operations.hpp"
#include "api/nowcast/query.hpp"
#include "api/nowcast/rows.hpp"
#include "base/error.hpp"
#include "nowcast/places.hpp"
#include "nowcast/release_format.hpp"
#include "nowcast/spells.hpp"

namespace povcast {
namespace {

using Text = std::string_view;

struct SurveyRow {
  const Economy* economy;
  const Survey* survey;
  double line;
  Poverty poverty;
  double mean;
  Spread spread;
  FullMeasures full{};
};

Table survey_table(const std::vector<SurveyRow>& rows, Detail detail) {
  using Row = const SurveyRow&;
  TableBuilder table("rows", rows);
  table.text("code", [](Row row) -> Text { return row.economy->code; })
      .number("year", [](Row row) { return row.survey->year; })
      .text("welfareType", [](Row row) { return name_of(row.survey->type, kWelfareTypeNames); })
      .text("level", [](Row row) { return name_of(row.survey->level, kLevelNames); })
      .number("line", &SurveyRow::line)
      .number("rate", [](Row row) { return row.poverty.rate; })
      .number("gap", [](Row row) { return row.poverty.gap; })
      .number("severity", [](Row row) { return row.poverty.severity; })
      .number("mean", &SurveyRow::mean)
      .number("median", [](Row row) { return row.spread.median; })
      .number("gini", [](Row row) { return row.spread.gini; })
      .number("time", [](Row row) { return row.survey->time; })
      .text("surveyName", [](Row row) -> Text { return row.survey->name; })
      .number("spell", [](Row row) { return row.survey->spell; })
      .flag("standsForNation",
            [](Row row) { return row.survey->level == row.economy->representative_level(); });
  if (detail == Detail::kFull) add_full_measures(table);
  return table.build();
}

struct TrackRow {
  Spell spell;
  double predicted;
  double actual;
  Interval outer;
  Interval inner;
};

}  // namespace

Reply open_release(Request& request) {
  loaded().this_year = request.options.whole("thisYear", kFirstYear + 1, kLastYear);
  const Release& release = loaded().release.emplace(read_index(request.options.text("text")));
  const std::vector<std::string_view> parts = release.parts();
  return {{{"release", release.name},
           {"surveysDate", release.surveys_date},
           {"forecastsDate", release.forecasts_date},
           {"firstYear", kFirstYear},
           {"lastYear", kLastYear},
           {"thisYear", loaded().this_year},
           {"lastMeasuredYear", release.last_measured_year},
           {"lastForecastYear", release.last_forecast_year},
           {"parts", json::array(parts.begin(), parts.end())}}};
}

Reply add_part(Request& request) {
  Reply reply = Query(request).reply();
  if (std::optional<Release>& release = loaded().release)
    read_part(request.options.text("text"), *release);
  return reply;
}

Reply answer_places(Request& request) {
  Query query(request);
  const Release& release = query.release();
  std::vector<const Place*> found;
  if (query.options().has("search")) {
    found = search_places(release.places, query.options().text("search"));
  } else if (query.options().has("places")) {
    found = query.places();
  } else {
    for (const Place& place : release.places) found.push_back(&place);
  }
  const auto of_economy = [&](Text (*get)(const Economy&)) {
    return [&release, get](const Place* place) {
      const Economy* economy = release.economy_of(*place);
      return economy == nullptr ? Text() : get(*economy);
    };
  };
  return query.reply().add(
      TableBuilder("rows", found)
          .text("code", &Place::code)
          .text("name", &Place::name)
          .text("kind", [](const Place* place) { return name_of(place->kind, kPlaceKindNames); })
          .text("region", of_economy([](const Economy& each) { return kRegionCodes[each.region]; }))
          .text("incomeGroup", of_economy([](const Economy& each) {
                  return name_of(each.income_group, kIncomeGroupCodes);
                }))

          .build());
}

Reply answer_surveys(Request& request) {
  Query query(request);
  const Place& place = query.place();
  const std::vector<double> lines = query.lines();
  const Detail detail = query.estimate_options(Detail::kStandard).detail;
  query.release().require(std::array{&place}, kFirstYear);
  size_t count = 0;
  for (const size_t member : place.members)
    count += query.release().economies[member].surveys.size();
  check_row_count(count * lines.size());
  std::vector<SurveyRow> rows;
  for (const size_t member : place.members) {
    const Economy& economy = query.release().economies[member];
    for (const Survey& survey : economy.surveys) {
      const std::array people = survey.people();
      for (const double line : lines) {
        rows.push_back(
            {&economy, &survey, line, poverty(people, line), mean(people), spread(people)});
        if (detail == Detail::kFull) rows.back().full = full_measures(people, line);
      }
    }
  }
  return query.reply().add(survey_table(rows, detail));
}

Reply answer_backtest(Request& request) {
  Query query(request);
  std::vector<BacktestRow> rows = query.release().backtest;
  std::vector<BacktestRow> groups = rows;
  const std::string headline_group = rows.empty() ? "" : rows.front().group;
  std::erase_if(rows, [&](const BacktestRow& row) { return row.group != headline_group; });
  std::erase_if(groups, [](const BacktestRow& row) {
    return row.protocol != "rolling" || !is_known(row.coverage);
  });
  return query.reply()
      .add(TableBuilder("rows", rows)
               .text("method", &BacktestRow::method)
               .text("protocol", &BacktestRow::protocol)
               .number("mad", &BacktestRow::mad)
               .number("rmse", &BacktestRow::rmse)
               .number("coverage", &BacktestRow::coverage)
               .number("spells", &BacktestRow::cases)
               .build())
      .add(TableBuilder("groups", groups)
               .text("group", &BacktestRow::group)
               .number("cases", &BacktestRow::cases)
               .number("coverage", &BacktestRow::coverage)
               .number("coverage50", &BacktestRow::inner_coverage)
               .number("score", &BacktestRow::score)
               .number("constantScore", &BacktestRow::constant_score)
               .build());
}

Reply answer_track_record(Request& request) {
  Query query(request);
  const double line = query.line();
  const RangeModel& model = query.release().ranges;
  std::vector<TrackRow> rows;
  double total_miss = 0;
  double within = 0;
  for (const Spell& spell : spells_of(query.economy(kFirstYear))) {
    const WelfareType type = spell.later->type;
    const std::array people = spell.carried(pass_through(type));
    const double predicted = share_below(people, line);
    const double actual = share_below(spell.later->people(), line);
    const Doubt doubt = doubt_about(people, line, predicted, model.law_for(type).at(spell.age()),
                                    model.inner_ratio);
    const Interval outer = range_around(predicted, doubt.outer);
    rows.push_back({spell, predicted, actual, outer, range_around(predicted, doubt.inner)});
    total_miss += std::abs(actual - predicted);
    within += actual >= outer.low && actual <= outer.high ? 1 : 0;
  }
  using Row = const TrackRow&;
  TableBuilder table("rows", rows);
  table.number("year", [](Row row) { return row.spell.later->year; })
      .number("fromYear", [](Row row) { return row.spell.earlier->year; })
      .text("welfareType",
            [](Row row) { return name_of(row.spell.later->type, kWelfareTypeNames); })
      .flag("comparable",
            [](Row row) { return row.spell.later->is_comparable_with(*row.spell.earlier); })
      .number("predicted", &TrackRow::predicted)
      .number("actual", &TrackRow::actual)
      .number("miss", [](Row row) { return row.predicted - row.actual; });
  return query.reply()
      .number("meanMiss", total_miss / static_cast<double>(rows.size()))
      .number("withinRange", within)
      .add(add_ranges(table).build());
}

}  // namespace povcast
