#include "lab/tuning.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "lab/trial.hpp"
#include "learn/validation.hpp"

namespace povcast::lab {
namespace {

using learn::Learner;
using learn::Settings;

/// Replaces each candidate with one for each value of a setting.
template <typename Value>
void vary(std::vector<Settings>& grid, Value Settings::* setting,
          const std::vector<Value>& values) {
  std::vector<Settings> wider;
  for (const Settings& candidate : grid) {
    for (const Value value : values) wider.emplace_back(candidate).*setting = value;
  }
  grid = std::move(wider);
}

}  // namespace

std::vector<Settings> grid_for(const StudyModel& model, size_t predictors, bool is_full) {
  std::vector<Settings> grid{model.settings};
  using Whole = std::vector<int>;
  if (model.settings.learner == Learner::kForest) {
    Whole tries = is_full ? Whole{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12} : Whole{1, 3, 6, 9};
    std::erase_if(tries, [&](int count) { return std::cmp_greater(count, predictors); });
    vary(grid, &Settings::tries, tries);
    vary(grid, &Settings::leaf, is_full ? Whole{5, 10, 50, 100} : Whole{10, 50});
    vary(grid, &Settings::trees, is_full ? Whole{50, 100, 200, 400} : Whole{50, 100});
    vary(grid, &Settings::depth, {3, 4, 5, 6, 7, 8});
  } else if (model.settings.learner == Learner::kElasticNet) {
    vary(grid, &Settings::mixing, {0, 0.2, 0.4, 0.6, 0.8, 1});
    vary(grid, &Settings::penalties, is_full ? Whole{50, 100, 200} : Whole{50});
    vary(grid, &Settings::folds, is_full ? Whole{5, 10, 20} : Whole{5});
  } else if (model.settings.learner == Learner::kNetwork) {
    vary(grid, &Settings::first_layer, is_full ? Whole{64, 128, 256} : Whole{64, 128});
    vary(grid, &Settings::second_layer, is_full ? Whole{64, 128, 256} : Whole{64});
    vary(grid, &Settings::rate, {0.01, 0.001});
    vary(grid, &Settings::batch, is_full ? Whole{20, 80} : Whole{80});
    vary(grid, &Settings::epochs, is_full ? Whole{50, 200} : Whole{10, 50});
  } else {
    throw InputError("models", "Only rcn, rct, ecn, ect, ncn and nct have a grid to search.");
  }
  return grid;
}

std::vector<std::vector<GridScore>> score_grid(const Survey& survey,
                                               std::span<const Settings> candidates, bool is_binary,
                                               std::span<const Vector> lines) {
  const Rows quarters = learn::deal_groups(survey.clusters, 4, candidates.front().seed);
  Rows halves = quarters;
  for (uint32_t& half : halves) half %= 2;
  const auto [training, test] = learn::hold_out(halves, 1);
  const Survey taught = survey.at(training);
  double total = 0;
  for (const uint32_t row : test) total += survey.weights[row];

  std::vector<std::vector<GridScore>> scores;
  std::vector<Vector> predicted;
  for (const Vector& line : lines) {
    const Vector poor = poverty_status(survey.welfare, line);
    if (is_binary || predicted.empty()) {
      const learn::Dataset data = dataset_of(
          taught, is_binary ? learn::picked(poor, training) : log_welfare(taught), is_binary);
      predicted = learn::predict_grid(data, survey.cases.at(test), candidates);
    }
    scores.emplace_back();
    for (const Vector& values : predicted) {
      const Predictions predictions{{}, values, is_binary};
      GridScore& score = scores.back().emplace_back();
      for (size_t i = 0; i < test.size(); ++i) {
        const uint32_t row = test[i];
        if (predictions.says_poor(i, line[row]) != (poor[row] > 0)) continue;
        (quarters[row] == 1 ? score.first : score.second) += survey.weights[row] / total;
      }
    }
  }
  return scores;
}

GridSummary summarise_grid(std::span<const GridScore> scores) {
  Vector accuracies;
  for (const GridScore& score : scores) accuracies.push_back(score.accuracy());
  const auto best = std::ranges::max_element(accuracies);
  return {static_cast<size_t>(best - accuracies.begin()), *best,
          learn::spread_of(accuracies, Vector(accuracies.size(), 1)),
          std::ranges::max(scores, {}, &GridScore::first).second +
              std::ranges::max(scores, {}, &GridScore::second).first};
}

}  // namespace povcast::lab
