#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "base/missing.hpp"
#include "learn/dataset.hpp"

namespace povcast::learn {

enum class Learner : uint8_t {
  /// OLS, or logit for a binary outcome.
  kLinear,
  kLasso,
  kPostLasso,
  kElasticNet,
  kForest,
  kConditionalForest,
  kBoosting,
  kNetwork,
};

inline constexpr std::array<std::string_view, 8> kLearnerNames{
    "linear",   "lasso",  "post-lasso", "elastic-net", "forest", "conditional-forest",
    "boosting", "network"};

/// Each learner reads its own settings and ignores the rest.
struct Settings {
  Learner learner = Learner::kLinear;
  uint32_t seed = 1;

  /// The elastic net's share of lasso in its penalty: glmnet's alpha.
  double mixing = 0.5;
  /// glmnet's lambda. At 0, cross-validation chooses it.
  double penalty = 0;
  /// The path has this many penalties, evenly in logs, from the one that selects nothing down to
  /// `least_penalty` times that. At 0 that is 0.0001, or 0.01 with more terms than cases.
  int penalties = 100;
  double least_penalty = 0;
  int folds = 10;
  /// This many of the first columns are never penalised.
  int free_columns = 0;

  int trees = 200;
  /// The columns that a forest tries at each split. At 0, the square root of their number.
  int tries = 0;
  /// At 0 there is no limit.
  int depth = 0;
  /// The fewest cases in a leaf. At 0 it is 5 for a forest and 20 for boosting.
  int leaf = 0;
  /// The most leaves of a boosted tree.
  int leaves = 31;

  /// The learning rate. At 0 it is 0.05 for boosting and 0.001 for the network.
  double rate = 0;
  /// Rounded up to a multiple of 4.
  int first_layer = 100;
  int second_layer = 100;
  int batch = 200;
  int epochs = 20;

  bool operator==(const Settings&) const = default;
};

class Model {
 public:
  virtual ~Model() = default;
  /// The expected outcome of each case, which is a probability if the outcome is binary.
  virtual Vector predict(const Cases& cases) const = 0;
};

/// Throws InputError if there are no cases, or if a binary outcome has only one class.
void check_trainable(const Dataset& data);

std::unique_ptr<Model> train(const Dataset& data, const Settings& settings);

}  // namespace povcast::learn
