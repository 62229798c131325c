#include "lab/survey.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/statistics.hpp"

namespace povcast::lab {

using learn::picked;

Survey Survey::at(const Rows& positions) const {
  return {cases.at(positions), picked(welfare, positions), picked(weights, positions),
          picked(clusters, positions), picked(strata, positions)};
}

Rows Survey::answered() const {
  Rows rows = learn::first_rows(size());
  std::erase_if(rows, [&](uint32_t row) { return !is_known(welfare[row]); });
  return rows;
}

double percentile_of(const Survey& survey, double share) {
  std::vector<Weighted> values;
  for (const uint32_t row : survey.answered()) {
    values.push_back({survey.welfare[row], survey.weights[row]});
  }
  return weighted_quantile(std::move(values), share);
}

Vector log_welfare(const Survey& survey) {
  double least = HUGE_VAL;
  for (const double amount : survey.welfare) {
    if (amount > 0) least = std::min(least, amount);
  }
  if (least == HUGE_VAL) {
    throw InputError("welfare", "No household has a welfare above zero. Choose another column.");
  }
  Vector logs = survey.welfare;
  for (double& amount : logs) amount = std::log(amount <= 0 ? least / 2 : amount);
  return logs;
}

Vector poverty_status(Values welfare, Values lines) {
  Vector poor(welfare.size());
  for (size_t row = 0; row < poor.size(); ++row) poor[row] = welfare[row] < lines[row] ? 1 : 0;
  return poor;
}

learn::Dataset dataset_of(const Survey& survey, Vector outcomes, bool is_binary) {
  return {survey.cases, std::move(outcomes), survey.weights, survey.clusters, is_binary};
}

double weighted_mean(Values values, Values weights) {
  return std::inner_product(values.begin(), values.end(), weights.begin(), 0.0) /
         std::accumulate(weights.begin(), weights.end(), 0.0);
}

}  // namespace povcast::lab
