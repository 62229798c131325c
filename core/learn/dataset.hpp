#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "learn/design.hpp"

namespace povcast::learn {

using Rows = std::vector<uint32_t>;

Rows first_rows(size_t count);

template <typename Item>
std::vector<Item> picked(const std::vector<Item>& items, std::span<const uint32_t> positions) {
  std::vector<Item> result(positions.size());
  for (size_t i = 0; i < positions.size(); ++i) result[i] = items[positions[i]];
  return result;
}

/// Some rows of some predictors, which must outlive it. Text columns are categories, and any cell
/// may be missing. A model predicts for cases with the columns and level codes that it learnt on.
struct Cases {
  std::vector<const Column*> columns;
  Rows rows;

  static Cases of(const Table& table);

  size_t size() const { return rows.size(); }
  Cases at(std::span<const uint32_t> positions) const { return {columns, picked(rows, positions)}; }
  /// Learners take columns in this order, so that no result depends on the order given.
  Rows columns_by_name() const;
};

/// What a learner is taught. Each list has an entry for each case.
struct Dataset {
  Cases cases;
  Vector outcomes;
  /// Above zero, on any scale.
  Vector weights;
  /// Cases in one group, such as a cluster or a country, are held out together.
  Rows groups;
  /// Outcomes are 0 or 1, and predictions are probabilities.
  bool is_binary = false;

  size_t size() const { return cases.size(); }
  Dataset at(std::span<const uint32_t> positions) const;
  /// Scaled to a mean of 1.
  Vector unit_weights() const;
};

struct Spread {
  double mean;
  double deviation;
};

Spread spread_of(Values values, Values weights);

/// Each case's fold, from 0, with groups kept whole. There are fewer folds if there are fewer
/// groups. Throws InputError if there is only one group.
Rows deal_groups(const Rows& groups, size_t folds, uint32_t seed);

struct Holdout {
  Rows kept;
  Rows held;
};

Holdout hold_out(const Rows& folds, uint32_t fold);

}  // namespace povcast::learn
