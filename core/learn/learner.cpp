#include "learn/learner.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "learn/boosting.hpp"
#include "learn/elastic_net.hpp"
#include "learn/forest.hpp"
#include "learn/linear.hpp"
#include "learn/network.hpp"

namespace povcast::learn {

void check_trainable(const Dataset& data) {
  if (data.size() < 2) throw InputError("file", "There are too few rows to learn from.");
  if (data.is_binary && std::ranges::min(data.outcomes) == std::ranges::max(data.outcomes)) {
    throw InputError("line",
                     "Every row that a model would learn from is on the same side of the line. "
                     "Choose a line nearer the middle, or give more rows.");
  }
}

std::unique_ptr<Model> train(const Dataset& data, const Settings& settings) {
  check_trainable(data);
  switch (settings.learner) {
    case Learner::kLinear:
      return std::make_unique<LinearModel>(fit_linear(data));
    case Learner::kLasso:
    case Learner::kPostLasso:
    case Learner::kElasticNet:
      return std::make_unique<LinearModel>(fit_elastic_net(data, settings).model);
    case Learner::kForest:
    case Learner::kConditionalForest:
      return std::make_unique<Ensemble>(grow_forest(data, settings));
    case Learner::kBoosting:
      return std::make_unique<Ensemble>(boost_trees(data, settings));
    case Learner::kNetwork:
      break;
  }
  return std::make_unique<Network>(
      std::move(train_network(data, settings, std::array{settings.epochs}).front()));
}

}  // namespace povcast::learn
