#pragma once

#include <cmath>
#include <functional>

#include "base/normal.hpp"
#include "learn/learner.hpp"
#include "learn/random.hpp"

namespace povcast::learn {

/// Two numbers, `a` and `b`, uniform from -1 to 1; a category, `kind`, of three levels; and
/// `noise`, which the outcome ignores.
class Sample {
 public:
  using Signal = std::function<double(double a, double b, double kind)>;

  Sample(size_t rows, uint32_t seed, const Signal& signal, double deviation) {
    table.columns = {{"a"}, {"b"}, {"kind", Column::Kind::kText, {}, {"x", "y", "z"}}, {"noise"}};
    Random random(seed, 0);
    for (size_t row = 0; row < rows; ++row) {
      for (Column& column : table.columns) {
        column.cells.push_back(column.levels.empty() ? 2 * random.share() - 1 : random.below(3));
      }
      signals.push_back(signal(table["a"][row], table["b"][row], table["kind"][row]));
      outcomes.push_back(signals.back() + deviation * probit(random.share()));
    }
  }

  Dataset data() const {
    return {Cases::of(table), outcomes, Vector(outcomes.size(), 1), first_rows(outcomes.size())};
  }

  /// Whether the outcome is above zero.
  Dataset classes() const {
    Dataset result = data();
    for (double& outcome : result.outcomes) outcome = outcome > 0 ? 1 : 0;
    result.is_binary = true;
    return result;
  }

  Table table;
  Vector signals;
  Vector outcomes;
};

inline double straight(double a, double b, double kind) { return 2 * a - b + (kind == 1 ? 1 : 0); }
inline double crossed(double a, double b, double /*kind*/) { return 3 * a * b; }

inline Settings quick(Learner learner) {
  return {.learner = learner,
          .penalties = 20,
          .folds = 3,
          .trees = 60,
          .tries = 2,
          .rate = learner == Learner::kNetwork ? 0.01 : 0.1,
          .first_layer = 16,
          .second_layer = 10,
          .batch = 30};
}

}  // namespace povcast::learn
