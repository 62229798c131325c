#include "learn/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "learn/resampling.hpp"

namespace povcast::learn {

Rows first_rows(size_t count) {
  Rows rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Cases Cases::of(const Table& table) {
  Cases cases{{}, first_rows(table.rows())};
  for (const Column& column : table.columns) cases.columns.push_back(&column);
  return cases;
}

Rows Cases::columns_by_name() const {
  Rows order = first_rows(columns.size());
  std::ranges::stable_sort(order, [&](uint32_t one, uint32_t other) {
    return columns[one]->name < columns[other]->name;
  });
  return order;
}

Dataset Dataset::at(std::span<const uint32_t> positions) const {
  return {cases.at(positions), picked(outcomes, positions), picked(weights, positions),
          picked(groups, positions), is_binary};
}

Vector Dataset::unit_weights() const {
  const double scale =
      static_cast<double>(size()) / std::accumulate(weights.begin(), weights.end(), 0.0);
  Vector scaled = weights;
  for (double& weight : scaled) weight *= scale;
  return scaled;
}

Spread spread_of(Values values, Values weights) {
  double total = 0;
  double sum = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    total += weights[i];
    sum += weights[i] * values[i];
  }
  const double mean = sum / total;
  double squares = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    squares += weights[i] * (values[i] - mean) * (values[i] - mean);
  }
  return {mean, std::sqrt(squares / total)};
}

Rows deal_groups(const Rows& groups, size_t folds, uint32_t seed) {
  Rows numbers(groups.empty() ? 0 : std::ranges::max(groups) + 1);
  uint32_t count = 0;
  for (const uint32_t group : groups) {
    if (numbers[group] == 0) numbers[group] = ++count;
  }
  if (count < 2) {
    throw InputError("cluster",
                     "All the rows are in one cluster, so none can be held out. Choose another "
                     "column as the cluster, or none.");
  }
  const std::vector<size_t> dealt = deal_folds(count, folds, seed);
  Rows result(groups.size());
  for (size_t i = 0; i < groups.size(); ++i) {
    result[i] = static_cast<uint32_t>(dealt[numbers[groups[i]] - 1]);
  }
  return result;
}

Holdout hold_out(const Rows& folds, uint32_t fold) {
  Holdout holdout;
  for (uint32_t i = 0; i < folds.size(); ++i) {
    (folds[i] == fold ? holdout.held : holdout.kept).push_back(i);
  }
  return holdout;
}

}  // namespace povcast::learn
