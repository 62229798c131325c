#include "scorecard/build/survey.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/missing.hpp"
#include "learn/resampling.hpp"

namespace povcast::scorecard {

Indicator indicator_from(const Column& column, const Rows& rows) {
  Indicator indicator{column.name};
  const std::vector<double> cells = values_at(column.cells, rows);
  std::vector<double>& numbers = indicator.numbers;
  if (column.kind == Column::Kind::kText) {
    indicator.texts = column.levels;
  } else {
    std::ranges::copy_if(cells, std::back_inserter(numbers), is_known);
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  }
  indicator.codes.resize(cells.size());
  std::ranges::transform(cells, indicator.codes.begin(), [&](double cell) {
    if (!is_known(cell)) return Indicator::kBlank;
    if (!indicator.is_number()) return static_cast<int>(cell);
    return static_cast<int>(std::ranges::lower_bound(numbers, cell) - numbers.begin());
  });
  return indicator;
}

Rows Survey::all_rows() const {
  Rows rows(welfare.size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

std::vector<double> Survey::log_shortfalls(const Rows& rows) const {
  std::vector<double> shortfalls(rows.size());
  std::ranges::transform(rows, shortfalls.begin(), [&](size_t row) {
    const double ratio = welfare[row] / lines.front().amounts[row];
    return -std::log(ratio > 0.05 ? std::min(ratio, 1e3) : 0.05);
  });
  return shortfalls;
}

std::vector<Rows> Survey::folds(size_t count, uint32_t seed) const {
  const std::vector<size_t> fold_of = learn::deal_folds(cluster_count, count, seed);
  std::vector<Rows> result(count);
  for (size_t row = 0; row < clusters.size(); ++row) result[fold_of[clusters[row]]].push_back(row);
  return result;
}

Rows rows_outside(std::span<const Rows> folds, size_t fold) {
  Rows rows;
  for (size_t other = 0; other < folds.size(); ++other) {
    if (other != fold) rows.insert(rows.end(), folds[other].begin(), folds[other].end());
  }
  return rows;
}

std::vector<double> values_at(std::span<const double> values, const Rows& rows) {
  std::vector<double> picked(rows.size());
  std::ranges::transform(rows, picked.begin(), [&](size_t row) { return values[row]; });
  return picked;
}

}  // namespace povcast::scorecard
