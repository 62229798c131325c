#include "lab/trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "learn/validation.hpp"
#include "targeting/roc.hpp"

namespace povcast::lab {
namespace {

using targeting::Tally;

void record_errors(Predictions& predictions, const learn::Dataset& data, Values fitted) {
  std::vector<std::pair<double, double>> errors;
  errors.reserve(data.size());
  for (size_t i = 0; i < data.size(); ++i) {
    errors.emplace_back(data.outcomes[i] - fitted[i], data.weights[i]);
  }
  std::ranges::sort(errors);
  const double total = std::accumulate(data.weights.begin(), data.weights.end(), 0.0);
  predictions.shares_before = {0};
  for (const auto& [error, weight] : errors) {
    predictions.errors.push_back(error);
    predictions.shares_before.push_back(predictions.shares_before.back() + weight / total);
  }
}

/// Sets the AUC and the Youden point.
void rank_households(Score& score, const Predictions& predictions, Values poor, Values weights,
                     Values lines) {
  std::vector<std::pair<double, uint32_t>> order;
  for (uint32_t i = 0; i < predictions.rows.size(); ++i) {
    const double value = predictions.values[i];
    order.emplace_back(
        predictions.is_binary ? -value : value - std::log(lines[predictions.rows[i]]), i);
  }
  std::ranges::sort(order);
  std::vector<Tally> tallies;
  Vector levels;
  for (const auto& [level, i] : order) {
    if (levels.empty() || level != levels.back()) {
      levels.push_back(level);
      tallies.emplace_back();
    }
    tallies.back().add(poor[predictions.rows[i]], weights[i]);
  }
  score.auc = targeting::area_under_curve(tallies);
  score.youden = {kMissing, {kMissing, kMissing, kMissing, kMissing}};
  if (!predictions.is_binary || !is_known(score.auc)) return;
  const std::vector<targeting::Confusion> confusions = targeting::confusion_by_cutoff(tallies);
  const auto best = std::ranges::max_element(confusions, {}, [](const auto& confusion) {
    return confusion.poverty_accuracy() - confusion.false_positive_rate();
  });
  const auto last = static_cast<size_t>(best - confusions.begin());
  score.youden = {-(levels[last] + (last + 1 < levels.size() ? levels[last + 1] : 0)) / 2, *best};
}

}  // namespace

bool Predictions::says_poor(size_t index, double line, double cut) const {
  return is_binary ? values[index] > cut : values[index] < std::log(line);
}

double Predictions::chance_poor(size_t index, double line) const {
  if (is_binary) return values[index];
  if (errors.empty()) return kMissing;
  const auto first_above = std::ranges::lower_bound(errors, std::log(line) - values[index]);
  return shares_before[first_above - errors.begin()];
}

Predictions predict_trial(const Survey& survey, const Pattern& pattern, const StudyModel& model,
                          Values lines, bool is_in_sample) {
  const Survey observed = survey.at(pattern.observed);
  const learn::Dataset data = dataset_of(
      observed,
      model.is_binary ? learn::picked(poverty_status(survey.welfare, lines), pattern.observed)
                      : log_welfare(observed),
      model.is_binary);
  const bool has_errors = !model.is_binary && model.settings.learner <= learn::Learner::kElasticNet;
  Predictions predictions{
      pattern.hidden.empty() ? pattern.observed : pattern.hidden, {}, model.is_binary};
  if (pattern.hidden.empty() && !is_in_sample) {
    predictions.values = learn::cross_predict(data, {&model.settings, 1}, {5, model.settings.seed});
    if (has_errors) record_errors(predictions, data, predictions.values);
    return predictions;
  }
  const auto fitted = learn::train(data, model.settings);
  predictions.values = fitted->predict(survey.cases.at(predictions.rows));
  if (has_errors) record_errors(predictions, data, fitted->predict(data.cases));
  return predictions;
}

Score score_trial(const Survey& survey, const Predictions& predictions, Values lines) {
  const Vector poor = poverty_status(survey.welfare, lines);
  const auto count = static_cast<double>(predictions.rows.size());
  Vector weights = learn::picked(survey.weights, predictions.rows);
  const double scale = count / std::accumulate(weights.begin(), weights.end(), 0.0);
  Score score{};
  Vector predicted = poor;
  Vector adjusted = poor;
  double squares = 0;
  for (size_t i = 0; i < weights.size(); ++i) {
    const uint32_t row = predictions.rows[i];
    weights[i] *= scale;
    squares += weights[i] * weights[i];
    predicted[row] = predictions.says_poor(i, lines[row]) ? 1 : 0;
    adjusted[row] = predictions.chance_poor(i, lines[row]);
    score.confusion.add(poor[row] > 0, predicted[row] > 0, weights[i]);
  }
  score.true_rate = weighted_mean(poor, survey.weights);
  score.predicted_rate = weighted_mean(predicted, survey.weights);
  score.adjusted_rate = weighted_mean(adjusted, survey.weights);
  score.effective_size = count * count / squares;
  rank_households(score, predictions, poor, weights, lines);
  return score;
}

std::vector<Operating> roc_curve(const Survey& survey, const Predictions& predictions,
                                 Values lines) {
  constexpr int kSteps = 100;
  std::vector<Operating> points;
  for (int step = 0; step <= kSteps; ++step) {
    Operating& point = points.emplace_back(Operating{static_cast<double>(step) / kSteps, {}});
    for (size_t i = 0; i < predictions.rows.size(); ++i) {
      const uint32_t row = predictions.rows[i];
      point.confusion.add(survey.welfare[row] < lines[row],
                          step == 0 || predictions.says_poor(i, lines[row], point.cut),
                          survey.weights[row]);
    }
  }
  return points;
}

}  // namespace povcast::lab
