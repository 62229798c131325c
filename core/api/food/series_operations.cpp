#include "api/food/operations.hpp"
#include "api/food/query.hpp"
#include "food/stored.hpp"

namespace povcast::food {
namespace {

/// The rows whose code is this one.
Table rows_for(std::string_view code, const Table& table) {
  Table kept = table;
  const Column& codes = table["code"];
  for (size_t i = 0; i < table.columns.size(); ++i) {
    kept.columns[i].cells.clear();
    for (size_t row = 0; row < table.rows(); ++row) {
      if (codes.text(row) == code) kept.columns[i].cells.push_back(table.columns[i][row]);
    }
  }
  return kept;
}

template <typename Record>
Table with_shares(TableBuilder<Record>& table) {
  for (size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    table.number(kPhaseNames[phase], [&](const Record& each) { return each.shares[phase]; });
  }
  return table.number("population", &Record::population).build();
}

}  // namespace

Reply open_series(Request& request) {
  Fields& options = request.options;
  const auto series = options.choice<Series>("series", kSeriesNames);
  opened(series) = {read_model(series, request.tables),
                    {request.tables.begin(), request.tables.end()},
                    std::string(options.text("release")),
                    parse_month("thisMonth", options.text("thisMonth"))};
  return {};
}

Reply answer_countries(Request& request) {
  const Query query(request);
  return query.reply().add(start_table(query, "rows"));
}

Reply answer_history(Request& request) {
  const Query query(request);
  const Country& country = query.country();
  std::vector<Projection> current;
  for (const Projection& each : country.projections) {
    if (each.to > country.start().month && country.projection_for(each.to) == &each) {
      current.push_back(each);
    }
  }
  const auto has_new_coverage = [&](const Round& round) {
    return &round != country.rounds.data() &&
           !is_much_the_same(round.population, std::prev(&round)->population);
  };
  return query.reply()
      .add(
          with_shares(TableBuilder("rows", country.rounds)
                          .text("month", [](const Round& round) { return month_text(round.month); })
                          .flag("newCoverage", has_new_coverage)))
      .add(with_shares(
          TableBuilder("projections", current)
              .text("issued", [](const Projection& each) { return month_text(each.issued); })
              .text("from", [](const Projection& each) { return month_text(each.from); })
              .text("to", [](const Projection& each) { return month_text(each.to); })))
      .add(rows_for(country.code, query.trained().table("forecasts", "forecasts")));
}

Reply answer_backtest(Request& request) {
  const Query query(request);
  return query.reply()
      .add(query.trained().table("scores", "rows"))
      .add(query.trained().table("horizons", "horizons"))
      .add(query.trained().table("settings", "settings"));
}

}  // namespace povcast::food
