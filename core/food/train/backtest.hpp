#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "food/train/forecasters.hpp"
#include "food/train/selection.hpp"

namespace povcast::food {

struct Trial {
  std::string code;
  Month month;
  Shares truth;
  Forecast forecast;
};

struct Score {
  double cases = 0;
  double rmse = kMissing;
  /// How often the 90% range held the truth.
  double coverage = kMissing;
};

/// FEWS NET is scored as the paper's table 5 is: the mean of each country's and phase's RMSE.
/// IPC is scored on the share in crisis, over all rounds together.
Score score(Series series, std::span<const Trial> trials);

struct Backtest {
  /// Each forecaster's forecasts of the next round.
  std::vector<std::pair<std::string_view, std::vector<Trial>>> next_round;
  /// The default model's, and no change, for rounds within three months of 12, 24 and 36 months on.
  std::map<int, std::array<std::vector<Trial>, 2>> further;
  /// The default model as it was fitted before each of these months.
  std::vector<std::pair<Month, Process>> processes;
};

/// No forecast is tested before this month.
Month first_test_month(Series series);

struct Fit {
  Model model;
  Selection selection;
};

/// Fits both kinds of model to the rounds before `cut`. Every round of `countries`, later ones too,
/// gets the push and the pressures that this fit gives it.
Fit fit_before(Month cut, Series series, const DriversByCountry& drivers, const Features& features,
               std::vector<Country>& countries);

/// Forecasts each round from the rounds before it. Everything is fitted again, feature selection
/// included, before each FEWS NET release and before each year of IPC rounds.
Backtest run_backtest(Series series, const DriversByCountry& drivers, const Features& features,
                      std::vector<Country> countries);

}  // namespace povcast::food
