#include "food/train/reports.hpp"

#include <algorithm>

namespace povcast::food {
namespace {

/// FEWS NET's trials are in the paper's window, after it, or in the countries that it left out.
enum class Window : uint8_t { kMain, kLater, kOther };

Window window_of(Series series, const Trial& trial) {
  if (series == Series::kIpc) return Window::kMain;
  if (!is_in_paper(trial.code)) return Window::kOther;
  return trial.month > kPaperLastMonth ? Window::kLater : Window::kMain;
}

Score score_in(Window window, Series series, std::vector<Trial> trials) {
  std::erase_if(trials, [&](const Trial& trial) { return window_of(series, trial) != window; });
  return score(series, trials);
}

Table score_table(Series series, const Backtest& backtest) {
  struct Row {
    std::string_view model;
    Score main;
    Score later;
    Score other;
  };
  std::vector<Row> rows;
  rows.reserve(backtest.next_round.size());
  for (const auto& [model, trials] : backtest.next_round) {
    rows.push_back({model, score_in(Window::kMain, series, trials),
                    score_in(Window::kLater, series, trials),
                    score_in(Window::kOther, series, trials)});
  }
  return TableBuilder("scores", rows)
      .text("series", [&](const Row&) { return name_of(series); })
      .text("model", &Row::model)
      .number("rmse", [](const Row& row) { return row.main.rmse; })
      .number("coverage", [](const Row& row) { return row.main.coverage; })
      .number("cases", [](const Row& row) { return row.main.cases; })
      .number("laterRmse", [](const Row& row) { return row.later.rmse; })
      .number("laterCoverage", [](const Row& row) { return row.later.coverage; })
      .number("otherRmse", [](const Row& row) { return row.other.rmse; })
      .number("otherCoverage", [](const Row& row) { return row.other.coverage; })
      .build();
}

Table settings_table(Series series, const Backtest& backtest) {
  using Row = std::pair<Month, Process>;
  const auto setting = [](double Process::* part) {
    return [part](const Row& row) { return row.second.*part; };
  };
  return TableBuilder("settings", backtest.processes)
      .text("series", [&](const Row&) { return name_of(series); })
      .text("before", [](const Row& row) { return month_text(row.first); })
      .number("pooledRounds", setting(&Process::pooled_rounds))
      .number("pressureKept", setting(&Process::pressure_kept))
      .number("oddsKept", setting(&Process::odds_kept))
      .number("projectionWeight", setting(&Process::projection_weight))
      .build();
}

Table horizon_table(Series series, const Backtest& backtest) {
  struct Row {
    int months;
    Score ours;
    Score no_change;
  };
  std::vector<Row> rows;
  rows.reserve(backtest.further.size());
  for (const auto& [months, trials] : backtest.further) {
    rows.push_back({months, score(series, trials[0]), score(series, trials[1])});
  }
  return TableBuilder("horizons", rows)
      .text("series", [&](const Row&) { return name_of(series); })
      .number("months", &Row::months)
      .number("rmse", [](const Row& row) { return row.ours.rmse; })
      .number("coverage", [](const Row& row) { return row.ours.coverage; })
      .number("cases", [](const Row& row) { return row.ours.cases; })
      .number("noChangeRmse", [](const Row& row) { return row.no_change.rmse; })
      .build();
}

Table forecast_table(const Backtest& backtest) {
  using Row = std::pair<std::string_view, const Trial*>;
  std::vector<Row> rows;
  for (const auto& [model, trials] : backtest.next_round) {
    if (model != "default" && model != "paper") continue;
    for (const Trial& trial : trials) rows.emplace_back(model, &trial);
  }
  const auto crisis = [](double Fan::* part) {
    return [part](const Row& row) { return row.second->forecast[kCrisis].*part; };
  };
  return TableBuilder("forecasts", rows)
      .text("model", &Row::first)
      .text("code", [](const Row& row) -> std::string_view { return row.second->code; })
      .text("month", [](const Row& row) { return month_text(row.second->month); })
      .number("phase3plus", crisis(&Fan::mean))
      .number("low", crisis(&Fan::low))
      .number("high", crisis(&Fan::high))
      .build();
}

struct TermRow {
  std::string_view state;
  Feature feature;
  Term term;
};

/// Sums the terms' importance by driver, and then by group.
Table importance_table(const std::vector<TermRow>& terms) {
  std::map<std::array<std::string_view, 3>, double> sums;
  for (const auto& [state, feature, term] : terms) {
    sums[{state, feature.group, feature.driver}] += term.importance;
    sums[{state, feature.group, ""}] += term.importance;
  }
  using Row = decltype(sums)::value_type;
  const std::vector<Row> rows(sums.begin(), sums.end());
  return TableBuilder("importance", rows)
      .text("state", [](const Row& row) { return row.first[0]; })
      .text("group", [](const Row& row) { return row.first[1]; })
      .text("driver", [](const Row& row) { return row.first[2]; })
      .number("importance", &Row::second)
      .build();
}

}  // namespace

std::vector<Table> backtest_tables(Series series, const Backtest& backtest) {
  return {score_table(series, backtest), horizon_table(series, backtest),
          settings_table(series, backtest), forecast_table(backtest)};
}

std::vector<Table> selection_tables(const Selection& selection) {
  std::vector<TermRow> rows;
  for (size_t i = 0; i < selection.size(); ++i) {
    const auto& [lags, drivers] = selection[i];
    rows.push_back({kStateNames[i], {"model", "last low state", "level", "round", 1}, lags[0]});
    rows.push_back({kStateNames[i], {"model", "last high state", "level", "round", 1}, lags[1]});
    for (const auto& [feature, term] : drivers) {
      rows.push_back({kStateNames[i], Features::candidates()[feature], term});
    }
  }
  return {TableBuilder("features", rows)
              .text("state", &TermRow::state)
              .text("group", [](const TermRow& row) { return row.feature.group; })
              .text("driver", [](const TermRow& row) { return row.feature.driver; })
              .text("form", [](const TermRow& row) { return row.feature.form; })
              .text("window", [](const TermRow& row) { return row.feature.window; })
              .number("lag", [](const TermRow& row) { return row.feature.lag; })
              .number("coefficient", [](const TermRow& row) { return row.term.coefficient; })
              .number("importance", [](const TermRow& row) { return row.term.importance; })
              .build(),
          importance_table(rows)};
}

}  // namespace povcast::food
