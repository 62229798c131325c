#include "nowcast/train/backtest.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "base/statistics.hpp"
#include "nowcast/spells.hpp"

namespace povcast {
namespace {

using Forecast = std::array<Component, 1>;

struct Method {
  const char* name;
  Forecast (*predict)(const Spell&);
};

Forecast by_rule(const Spell& spell) { return spell.carried(pass_through(spell.later->type)); }

Forecast with_true_mean(const Spell& spell) {
  return {Component{&spell.earlier->curve, 1,
                    mean(spell.later->people()) / mean(spell.earlier->people())}};
}

constexpr Method kRule{"pass-through", by_rule};
constexpr std::array kMethods{
    Method{"no-change", [](const Spell& spell) { return spell.carried(0); }},
    Method{"full-pass-through", [](const Spell& spell) { return spell.carried(1); }}, kRule,
    Method{"true-mean", with_true_mean}};

std::vector<Trial> trials_of(const Release& release, const Method& method) {
  std::vector<Trial> trials;
  size_t survey = 0;
  for (size_t economy = 0; economy < release.economies.size(); ++economy) {
    for (const Spell& spell : spells_of(release.economies[economy])) {
      const Forecast forecast = method.predict(spell);
      const Forecast found = spell.later->people();
      for (const double line : kOfficialLines) {
        trials.push_back({economy, spell.economy->region, survey, spell.later->year,
                          spell.later->type, spell.age(), line, forecast[0],
                          share_below(forecast, line), share_below(found, line),
                          std::log(mean(found) / mean(forecast))});
      }
      ++survey;
    }
  }
  return trials;
}

constexpr int kFolds = 5;
constexpr int kFirstTestYear = 2012;
constexpr int kNeverTested = -1;

/// A way to keep the surveys that are tested apart from those that calibrate their ranges.
struct Protocol {
  const char* name;
  int (*round_of)(const Trial&);
  bool learns_from_past_only = false;
};

constexpr std::array kProtocols{
    Protocol{"folds", [](const Trial& trial) { return static_cast<int>(trial.survey % kFolds); }},
    Protocol{"countries",
             [](const Trial& trial) { return static_cast<int>(trial.economy % kFolds); }},
    Protocol{
        "rolling",
        [](const Trial& trial) { return trial.year >= kFirstTestYear ? trial.year : kNeverTested; },
        true}};

struct Ranges {
  Doubt doubt;
  /// The half-width of the constant band that covered 90% of the calibration trials.
  double constant;
};

/// By survey and line.
using HeldOutRanges = std::map<std::pair<size_t, double>, Ranges>;

HeldOutRanges held_out_ranges(const std::vector<Trial>& trials, const Protocol& protocol) {
  std::map<int, std::vector<Trial>> rounds;
  for (const Trial& trial : trials) rounds[protocol.round_of(trial)].push_back(trial);
  rounds.erase(kNeverTested);
  HeldOutRanges ranges;
  for (const auto& [round, tested] : rounds) {
    std::vector<Trial> seen = trials;
    std::erase_if(seen, [&](const Trial& trial) {
      return protocol.learns_from_past_only ? trial.year >= round
                                            : protocol.round_of(trial) == round;
    });
    std::vector<Weighted> misses;
    for (const Trial& trial : weighted_by_economy(seen)) {
      misses.push_back({std::abs(trial.actual - trial.predicted), trial.weight});
    }
    const double constant = weighted_quantile(std::move(misses), 0.9);
    const RangeModel model = calibrate(std::move(seen));
    for (const Trial& trial : tested)
      ranges[{trial.survey, trial.line}] = {doubt_about(trial, model), constant};
  }
  return ranges;
}

/// How far the survey's rate fell outside the range.
double overshoot(const Trial& trial, Reach reach) {
  return std::max({0.0, trial.predicted - reach.down - trial.actual,
                   trial.actual - trial.predicted - reach.up});
}

/// Gneiting and Raftery's score for a 90% range: its width, and 20 times any overshoot.
double interval_score(const Trial& trial, Reach reach) {
  return std::min(reach.down, trial.predicted) + std::min(reach.up, 1 - trial.predicted) +
         20 * overshoot(trial, reach);
}

struct Subset {
  const char* name;
  bool (*has)(const Trial&);
};

constexpr std::array kSubsets{
    Subset{"line 3.00", [](const Trial& trial) { return trial.line == kOfficialLines[0]; }},
    Subset{"line 4.20", [](const Trial& trial) { return trial.line == kOfficialLines[1]; }},
    Subset{"line 8.30", [](const Trial& trial) { return trial.line == kOfficialLines[2]; }},
    Subset{"all lines", [](const Trial&) { return true; }},
    Subset{"consumption",
           [](const Trial& trial) { return trial.type == WelfareType::kConsumption; }},
    Subset{"income", [](const Trial& trial) { return trial.type == WelfareType::kIncome; }},
    Subset{"age 1-2", [](const Trial& trial) { return trial.age < 2.5; }},
    Subset{"age 3-5", [](const Trial& trial) { return trial.age >= 2.5 && trial.age < 5.5; }},
    Subset{"age 6+", [](const Trial& trial) { return trial.age >= 5.5; }},
    Subset{"rate under 1%", [](const Trial& trial) { return trial.predicted < 0.01; }},
    Subset{"rate 1-10%",
           [](const Trial& trial) { return trial.predicted >= 0.01 && trial.predicted <= 0.1; }},
    Subset{"rate above 10%", [](const Trial& trial) { return trial.predicted > 0.1; }}};

BacktestRow summarise(std::vector<Trial> trials, const Method& method, const Protocol& protocol,
                      const Subset& subset, const HeldOutRanges* ranges) {
  std::erase_if(trials, [&](const Trial& trial) {
    return protocol.round_of(trial) == kNeverTested || !subset.has(trial);
  });
  trials = weighted_by_economy(std::move(trials));
  const auto mean_of = [&](const std::function<double(const Trial&)>& value) {
    Weighted sum{0, 0};
    for (const Trial& trial : trials)
      sum = {sum.value + trial.weight * value(trial), sum.weight + trial.weight};
    return sum.value / sum.weight;
  };
  BacktestRow row{method.name, protocol.name, subset.name, static_cast<double>(trials.size())};
  row.mad = mean_of([](const Trial& trial) { return std::abs(trial.actual - trial.predicted); });
  row.rmse = std::sqrt(
      mean_of([](const Trial& trial) { return std::pow(trial.actual - trial.predicted, 2); }));
  if (ranges == nullptr) return row;
  const auto of = [&](const Trial& trial) { return ranges->at({trial.survey, trial.line}); };
  row.coverage =
      mean_of([&](const Trial& trial) { return overshoot(trial, of(trial).doubt.outer) == 0; });
  row.inner_coverage =
      mean_of([&](const Trial& trial) { return overshoot(trial, of(trial).doubt.inner) == 0; });
  row.score =
      mean_of([&](const Trial& trial) { return interval_score(trial, of(trial).doubt.outer); });
  row.constant_score = mean_of([&](const Trial& trial) {
    return interval_score(trial, {of(trial).constant, of(trial).constant});
  });
  return row;
}

}  // namespace

std::vector<Trial> rule_trials(const Release& release) { return trials_of(release, kRule); }

std::vector<BacktestRow> backtest(const Release& release) {
  std::vector<BacktestRow> rows;
  for (const Method& method : kMethods) {
    const std::vector<Trial> trials = trials_of(release, method);
    const bool is_rule = method.predict == by_rule;
    for (const Protocol& protocol : kProtocols) {
      const HeldOutRanges ranges = is_rule ? held_out_ranges(trials, protocol) : HeldOutRanges();
      const size_t subsets = is_rule && protocol.learns_from_past_only ? kSubsets.size() : 1;
      for (const Subset& subset : std::span(kSubsets).first(subsets)) {
        rows.push_back(summarise(trials, method, protocol, subset, is_rule ? &ranges : nullptr));
      }
    }
  }
  return rows;
}

}  // namespace povcast
