#include "learn/validation.hpp"

#include <algorithm>
#include <numeric>

#include "learn/boosting.hpp"
#include "learn/forest.hpp"
#include "learn/network.hpp"
#include "learn/random.hpp"

namespace povcast::learn {
namespace {

bool is_forest(const Settings& settings) {
  return settings.learner == Learner::kForest || settings.learner == Learner::kConditionalForest;
}

Settings without_stages(Settings settings) {
  settings.trees = 0;
  settings.epochs = 0;
  if (is_forest(settings)) settings.depth = 0;
  return settings;
}

std::vector<Vector> predict_trees(const Dataset& data, const Cases& cases,
                                  std::span<const Settings> sharing) {
  Settings largest = sharing.front();
  std::vector<Stage> stages;
  for (const Settings& settings : sharing) {
    stages.push_back({settings.trees, settings.depth});
    largest.trees = std::max(largest.trees, settings.trees);
    const bool is_unlimited = largest.depth == 0 || settings.depth == 0;
    largest.depth = is_unlimited ? 0 : std::max(largest.depth, settings.depth);
  }
  return (is_forest(largest) ? grow_forest : boost_trees)(data, largest)
      .predict_stages(cases, stages);
}

std::vector<Vector> predict_sharing(const Dataset& data, const Cases& cases,
                                    std::span<const Settings> sharing) {
  const Settings& first = sharing.front();
  if (is_forest(first) || first.learner == Learner::kBoosting) {
    return predict_trees(data, cases, sharing);
  }
  std::vector<Vector> predictions;
  if (first.learner != Learner::kNetwork) {
    predictions.assign(sharing.size(), train(data, first)->predict(cases));
    return predictions;
  }
  std::vector<int> epochs;
  for (const Settings& settings : sharing) epochs.push_back(settings.epochs);
  std::ranges::sort(epochs);
  epochs.erase(std::ranges::unique(epochs).begin(), epochs.end());
  const std::vector<Network> networks = train_network(data, first, epochs);
  for (const Settings& settings : sharing) {
    const auto stage = std::ranges::find(epochs, settings.epochs) - epochs.begin();
    predictions.push_back(networks[stage].predict(cases));
  }
  return predictions;
}

/// Calls `visit` with each fold's training data, its held-out data and their positions.
template <typename Visit>
void for_each_fold(const Dataset& data, Folding folding, Visit visit) {
  const Rows folds = deal_groups(data.groups, folding.folds, folding.seed);
  const uint32_t last = std::ranges::max(folds);
  for (uint32_t fold = 0; fold <= last; ++fold) {
    const auto [kept, held] = hold_out(folds, fold);
    visit(data.at(kept), data.at(held), held);
  }
}

std::unique_ptr<Model> train_best(const Dataset& data, std::span<const Settings> candidates,
                                  Folding folding) {
  return train(data, candidates[search_grid(data, candidates, folding).best]);
}

double share_of_weight(const Dataset& part, const Dataset& whole) {
  return std::accumulate(part.weights.begin(), part.weights.end(), 0.0) /
         std::accumulate(whole.weights.begin(), whole.weights.end(), 0.0);
}

}  // namespace

double mean_squared_error(const Dataset& data, Values predictions) {
  double squares = 0;
  double total = 0;
  for (size_t i = 0; i < data.size(); ++i) {
    if (!is_known(predictions[i])) continue;
    const double miss = predictions[i] - data.outcomes[i];
    squares += data.weights[i] * miss * miss;
    total += data.weights[i];
  }
  return squares / total;
}

std::vector<Rows> shared_fits(std::span<const Settings> candidates) {
  std::vector<Rows> sets;
  for (uint32_t i = 0; i < candidates.size(); ++i) {
    auto set = std::ranges::find(sets, without_stages(candidates[i]), [&](const Rows& other) {
      return without_stages(candidates[other.front()]);
    });
    if (set == sets.end()) set = sets.emplace(set);
    set->push_back(i);
  }
  return sets;
}

std::vector<Vector> predict_grid(const Dataset& data, const Cases& cases,
                                 std::span<const Settings> candidates) {
  check_trainable(data);
  std::vector<Vector> predictions(candidates.size());
  for (const Rows& set : shared_fits(candidates)) {
    std::vector<Settings> sharing;
    for (const uint32_t position : set) sharing.push_back(candidates[position]);
    std::vector<Vector> own = predict_sharing(data, cases, sharing);
    for (size_t i = 0; i < set.size(); ++i) predictions[set[i]] = std::move(own[i]);
  }
  return predictions;
}

Search search_grid(const Dataset& data, std::span<const Settings> candidates, Folding folding) {
  if (candidates.size() == 1) return {{kMissing}, 0};
  Vector errors(candidates.size());
  for_each_fold(data, folding, [&](const Dataset& kept, const Dataset& held, const Rows&) {
    const std::vector<Vector> predictions = predict_grid(kept, held.cases, candidates);
    const double share = share_of_weight(held, data);
    for (size_t i = 0; i < errors.size(); ++i) {
      errors[i] += share * mean_squared_error(held, predictions[i]);
    }
  });
  const auto best = static_cast<size_t>(std::ranges::min_element(errors) - errors.begin());
  return {std::move(errors), best};
}

Vector cross_predict(const Dataset& data, std::span<const Settings> candidates, Folding folding) {
  Vector predictions(data.size());
  for_each_fold(data, folding, [&](const Dataset& kept, const Dataset& held, const Rows& places) {
    const Vector own = train_best(kept, candidates, folding)->predict(held.cases);
    for (size_t i = 0; i < own.size(); ++i) predictions[places[i]] = own[i];
  });
  return predictions;
}

Vector permutation_importance(const Dataset& data, std::span<const Settings> candidates,
                              Folding folding) {
  Vector rises(data.cases.columns.size());
  for_each_fold(data, folding, [&](const Dataset& kept, const Dataset& held, const Rows&) {
    const auto model = train_best(kept, candidates, folding);
    const double intact = mean_squared_error(held, model->predict(held.cases));
    const double share = share_of_weight(held, data);
    Rows donors = held.cases.rows;
    Random(folding.seed, donors.front()).shuffle(std::span(donors));
    for (size_t i = 0; i < rises.size(); ++i) {
      const Column& original = *held.cases.columns[i];
      Column shuffled = original;
      for (size_t j = 0; j < donors.size(); ++j) {
        shuffled.cells[held.cases.rows[j]] = original[donors[j]];
      }
      Cases cases = held.cases;
      cases.columns[i] = &shuffled;
      rises[i] += share * (mean_squared_error(held, model->predict(cases)) - intact);
    }
  });
  return rises;
}

}  // namespace povcast::learn
