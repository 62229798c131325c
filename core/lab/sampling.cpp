#include "lab/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/missing.hpp"
#include "base/normal.hpp"
#include "learn/regression.hpp"

namespace povcast::lab {

SampleDesign::SampleDesign(const Survey& survey)
    : survey_(survey),
      clusters_in_stratum_(std::ranges::max(survey.strata) + 1),
      cluster_sums_(std::ranges::max(survey.clusters) + 1),
      stratum_sums_(clusters_in_stratum_.size()) {
  std::vector<bool> is_counted(cluster_sums_.size());
  for (size_t row = 0; row < survey.size(); ++row) {
    if (is_counted[survey.clusters[row]]) continue;
    is_counted[survey.clusters[row]] = true;
    ++clusters_in_stratum_[survey.strata[row]];
    ++clusters_;
  }
}

double SampleDesign::variance(const Rows& rows, Values influences) {
  if (clusters_ < 2) return kMissing;
  for (size_t i = 0; i < rows.size(); ++i) {
    const double part = survey_.weights[rows[i]] * influences[i];
    cluster_sums_[survey_.clusters[rows[i]]] += part;
    stratum_sums_[survey_.strata[rows[i]]] += part;
  }
  double sum = 0;
  for (const uint32_t row : rows) {
    const double count = clusters_in_stratum_[survey_.strata[row]];
    const double cluster = std::exchange(cluster_sums_[survey_.clusters[row]], 0);
    const double stratum = std::exchange(stratum_sums_[survey_.strata[row]], 0);
    sum += count < 2 ? cluster * cluster
                     : (count * cluster * cluster - stratum * stratum) / (count - 1);
  }
  return std::max(sum, 0.0);
}

Estimate SampleDesign::mean(const Rows& rows, Values values) {
  double total = 0;
  double sum = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    total += survey_.weights[rows[i]];
    sum += survey_.weights[rows[i]] * values[i];
  }
  Vector influences(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) influences[i] = (values[i] - sum / total) / total;
  return {sum / total, variance(rows, influences)};
}

Range rate_range(Estimate rate, double freedom) {
  const auto [share, variance] = rate;
  if (share <= 0 || share >= 1) return {share, share};
  // Fisher's expansion of the t quantile. Boost's exact one would add 190 kB to the download.
  const double z = probit(0.95);
  const auto power = [&](int exponent) { return std::pow(z, exponent); };
  const double t =
      z + (power(3) + z) / (4 * freedom) +
      (5 * power(5) + 16 * power(3) + 3 * z) / (96 * std::pow(freedom, 2)) +
      (3 * power(7) + 19 * power(5) + 17 * power(3) - 15 * z) / (384 * std::pow(freedom, 3));
  const double centre = std::log(share / (1 - share));
  const double margin = t * std::sqrt(variance) / (share * (1 - share));
  return {learn::logistic(centre - margin), learn::logistic(centre + margin)};
}

}  // namespace povcast::lab
