#include "food/train/backtest.hpp"

#include <cmath>
#include <set>

#include "food/train/fit_process.hpp"

namespace povcast::food {
namespace {

constexpr size_t kFewestEarlierRounds = 3;

/// The first month that a model fitted for this round must not see.
Month cut_for(Series series, const Round& round) {
  return series == Series::kIpc ? round.month - round.month % kMonthsInYear : round.month;
}

std::vector<Country> known_before(std::span<const Country> countries, Month cut) {
  std::vector<Country> known;
  for (const Country& country : countries) {
    if (country.rounds.front().month < cut) known.push_back(country.before(cut));
  }
  return known;
}

void try_further(const Model& model, const Country& history, const Country& country,
                 Backtest& backtest) {
  constexpr int kSlack = 3;
  constexpr int kYears = 3;
  const Options options{.months = kYears * kMonthsInYear + kSlack, .draws = 2000};
  const Simulation simulation = simulate(model, history, options);
  const Forecaster no_change = forecasters(model.series).front();
  for (const Round& round : country.rounds) {
    const int ahead = round.month - history.start().month;
    for (int months = kMonthsInYear; months <= kYears * kMonthsInYear; months += kMonthsInYear) {
      if (std::abs(ahead - months) > kSlack) continue;
      auto& [ours, unchanged] = backtest.further[months];
      ours.push_back(
          {country.code, round.month, round.shares, simulation.months[ahead - 1].fans()});
      unchanged.push_back(
          {country.code, round.month, round.shares, no_change.forecast(model, history, round)});
    }
  }
}

}  // namespace

Score score(Series series, std::span<const Trial> trials) {
  if (trials.empty()) return {};
  struct Misses {
    double squares = 0;
    double count = 0;
  };
  const bool is_pooled = series == Series::kIpc;
  std::map<std::pair<std::string, size_t>, Misses> groups;
  double covered = 0;
  double count = 0;
  for (const Trial& trial : trials) {
    for (size_t phase = is_pooled ? kCrisis : 0; phase <= kCrisis; ++phase) {
      const Fan& fan = trial.forecast[phase];
      const double truth = trial.truth[phase];
      Misses& errors = groups[{is_pooled ? "" : trial.code, phase}];
      errors.squares += std::pow(fan.mean - truth, 2);
      ++errors.count;
      covered += fan.low <= truth && truth <= fan.high ? 1 : 0;
      ++count;
    }
  }
  double sum = 0;
  for (const auto& [key, errors] : groups) sum += std::sqrt(errors.squares / errors.count);
  return {static_cast<double>(trials.size()), sum / static_cast<double>(groups.size()),
          is_known(trials.front().forecast[kCrisis].low) ? covered / count : kMissing};
}

Month first_test_month(Series series) {
  return series == Series::kIpc ? month_of(2021, 1) : month_of(2013, 7);
}

Fit fit_before(Month cut, Series series, const DriversByCountry& drivers, const Features& features,
               std::vector<Country>& countries) {
  const std::vector<Country> known = known_before(countries, cut);
  const Selection selection = select_features(features, panel_transitions(series, known));
  const Process process = fit_process(series, known, drivers);
  set_pushes(features, selection, countries);
  set_pressures(drivers, process.pressure_kept, countries);
  return {{series, known_before(countries, cut), process}, selection};
}

Backtest run_backtest(Series series, const DriversByCountry& drivers, const Features& features,
                      std::vector<Country> countries) {
  std::set<Month> cuts;
  for (const Country& country : countries) {
    for (const Round& round : country.rounds) {
      if (round.month >= first_test_month(series)) cuts.insert(cut_for(series, round));
    }
  }
  const std::vector<Forecaster> all = forecasters(series);
  Backtest backtest;
  for (const Forecaster& each : all) backtest.next_round.push_back({each.name, {}});
  for (const Month cut : cuts) {
    const Model model = fit_before(cut, series, drivers, features, countries).model;
    backtest.processes.emplace_back(cut, model.process);
    for (const Country& country : countries) {
      for (const Round& target : country.rounds) {
        if (cut_for(series, target) != cut) continue;
        const Country history = country.before(target.month);
        if (history.rounds.size() < kFewestEarlierRounds) continue;
        for (size_t i = 0; i < all.size(); ++i) {
          backtest.next_round[i].second.push_back(
              {country.code, target.month, target.shares, all[i].forecast(model, history, target)});
        }
        try_further(model, history, country, backtest);
      }
    }
  }
  return backtest;
}

}  // namespace povcast::food
