#include "lab/completion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <list>

namespace povcast::lab {
namespace {

constexpr std::array kShifts{-0.5, -0.4, -0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1.0};

/// The log of each count or amount. Welfare falls steeply over the first few members of a household
/// and then slowly, and a straight line would misjudge non-responders who are mostly small or
/// large.
std::list<Column> logs_of(const learn::Cases& cases) {
  std::list<Column> logs;
  for (const Column* column : cases.columns) {
    const auto has = [&](auto test) { return std::ranges::any_of(column->cells, test); };
    if (column->kind != Column::Kind::kNumber || has([](double cell) { return cell < 0; }))
      continue;
    const double offset = has([](double cell) { return cell == 0; }) ? 1 : 0;
    Column& log = logs.emplace_back(Column{column->name + " (log)", column->kind, column->cells});
    for (double& cell : log.cells) cell = std::log(cell + offset);
  }
  return logs;
}

/// Weights each household that answered by the odds that one like it did not. The model and its
/// errors then fit best where they are used, even if the model's form is wrong.
void weight_towards(learn::Dataset& known, const learn::Cases& unknown, const Vector& weights) {
  constexpr double kMostOdds = 10;
  // The ridge of a normal prior with a deviation of 0.15 on each standardised term.
  constexpr double kPrecision = 44;
  learn::Dataset both{known.cases, Vector(known.size()), known.unit_weights(), {}, true};
  const Vector others = learn::Dataset{unknown, {}, weights, {}}.unit_weights();
  both.cases.rows.insert(both.cases.rows.end(), unknown.rows.begin(), unknown.rows.end());
  both.weights.insert(both.weights.end(), others.begin(), others.end());
  both.outcomes.resize(both.size(), 1);
  const learn::Settings ridge{.learner = learn::Learner::kElasticNet,
                              .mixing = 0,
                              .penalty = kPrecision / static_cast<double>(both.size())};
  const Vector chances = learn::train(both, ridge)->predict(known.cases);
  const double usual = static_cast<double>(unknown.size()) / static_cast<double>(known.size());
  for (size_t i = 0; i < known.size(); ++i) {
    known.weights[i] *= std::clamp(chances[i] / (1 - chances[i]) / usual, 1 / kMostOdds, kMostOdds);
  }
}

}  // namespace

Completion complete(const Survey& source, Values source_lines, const Survey& target, Values lines,
                    const learn::Settings& settings, int imputations) {
  const Rows reported = source.answered();
  const Survey answered = source.at(reported);
  learn::Dataset known = dataset_of(answered, log_welfare(answered), false);
  for (size_t i = 0; i < reported.size(); ++i)
    known.outcomes[i] -= std::log(source_lines[reported[i]]);
  const Rows everyone = learn::first_rows(target.size());
  Rows blanks = everyone;
  std::erase_if(blanks, [&](uint32_t row) { return is_known(target.welfare[row]); });
  learn::Cases unknown = target.cases.at(blanks);
  const bool is_linear = settings.learner <= learn::Learner::kElasticNet;
  const std::list<Column> logs = is_linear ? logs_of(unknown) : std::list<Column>();
  for (const Column& log : logs) unknown.columns.push_back(&log);
  known.cases.columns = unknown.columns;

  SampleDesign design(target);
  Vector poor = poverty_status(target.welfare, lines);
  Completion completion{{}, 0, target.welfare, poor};
  Vector expected(blanks.size());
  std::array<Vector, kShifts.size()> estimates;
  std::array<Vector, kShifts.size()> variances;
  const auto add = [&](const learn::Imputation& imputation) {
    Vector drawn = imputation.drawn;
    for (size_t i = 0; i < blanks.size(); ++i) {
      drawn[i] = std::exp(drawn[i]) * lines[blanks[i]];
      expected[i] += imputation.expected[i] / imputations;
      completion.welfare[blanks[i]] = drawn[i];
      completion.chances[blanks[i]] += drawn[i] < lines[blanks[i]] ? 1 : 0;
    }
    for (size_t shift = 0; shift < kShifts.size(); ++shift) {
      for (size_t i = 0; i < blanks.size(); ++i) {
        poor[blanks[i]] = drawn[i] * (1 + kShifts[shift]) < lines[blanks[i]] ? 1 : 0;
      }
      const Estimate rate = design.mean(everyone, poor);
      estimates[shift].push_back(rate.value);
      variances[shift].push_back(rate.variance);
    }
  };
  if (blanks.empty()) {
    for (int i = 0; i < 2; ++i) add({});
  } else {
    weight_towards(known, unknown, learn::picked(target.weights, blanks));
    learn::impute_outcomes(known, unknown, settings, imputations, add);
  }

  for (size_t shift = 0; shift < kShifts.size(); ++shift) {
    completion.rates.push_back(
        {kShifts[shift], learn::pool_imputations(estimates[shift], variances[shift])});
  }
  for (size_t i = 0; i < blanks.size(); ++i) {
    poor[blanks[i]] = expected[i] < 0 ? 1 : 0;
    completion.chances[blanks[i]] /= imputations;
  }
  completion.plain_rate = weighted_mean(poor, target.weights);
  return completion;
}

}  // namespace povcast::lab
