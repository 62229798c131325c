#include "scorecard/build/validation.hpp"

#include <algorithm>
#include <cmath>

#include "base/statistics.hpp"
#include "learn/resampling.hpp"
#include "scorecard/sampling.hpp"

namespace povcast::scorecard {

Validation validate(const Survey& survey, size_t line, const std::vector<HeldOut>& households,
                    size_t bootstraps, uint32_t seed) {
  Mean truth;
  Mean estimate;
  std::vector<targeting::Tally> tallies(kTopScore + 1);
  std::vector<learn::RatioPart> clusters(survey.cluster_count);
  for (const auto& [row, score, likelihood] : households) {
    const double poor = survey.lines[line].poor[row];
    const double weight = survey.weights[row];
    truth.add(poor, weight);
    estimate.add(likelihood, weight);
    tallies[score].add(poor, weight);
    clusters[survey.clusters[row]].numerator += weight * (likelihood - poor);
    clusters[survey.clusters[row]].denominator += weight;
  }
  std::erase_if(clusters, [](const learn::RatioPart& part) { return part.denominator == 0; });

  Mean bias;
  std::vector<Weighted> errors;
  for (const double error : learn::bootstrap_ratio(clusters, bootstraps, seed)) {
    bias.add(error, 1);
    errors.push_back({error});
  }
  Mean variance;
  for (const Weighted& error : errors) variance.add(std::pow(error.value - bias.value(), 2), 1);
  const double direct = std::pow(rate_error(truth.value(), truth.effective_size(), 1), 2);
  const double variance_factor =
      direct > 0 ? std::clamp(variance.value() / direct, 0.01, 100.0) : 1;
  return {truth.value(),
          estimate.value(),
          targeting::area_under_curve(tallies),
          weighted_quantile(errors, 0.05),
          weighted_quantile(errors, 0.95),
          {bias.value(), variance_factor, std::sqrt(variance.value())},
          std::move(tallies)};
}

}  // namespace povcast::scorecard
