#include "targeting/roc.hpp"

#include <algorithm>
#include <cmath>

namespace povcast::targeting {
namespace {

double weighted_entropy(const Tally& tally) {
  if (tally.poor <= 0 || tally.non_poor <= 0) return 0;
  return -tally.poor * std::log(tally.rate()) -
         tally.non_poor * std::log(tally.non_poor / tally.total());
}

double sum_of_squares(const Tally& tally) {
  return tally.total() > 0 ? tally.poor * tally.non_poor / tally.total() : 0;
}

double sum_within(std::span<const Tally> tallies, double (*spread)(const Tally&)) {
  double sum = 0;
  for (const Tally& tally : tallies) sum += spread(tally);
  return sum;
}

}  // namespace

Tally total_of(std::span<const Tally> tallies) {
  Tally total;
  for (const Tally& tally : tallies) total += tally;
  return total;
}

std::vector<Confusion> confusion_by_cutoff(std::span<const Tally> tallies) {
  const Tally all = total_of(tallies);
  std::vector<Confusion> results;
  Tally targeted;
  for (const Tally& tally : tallies) {
    targeted += tally;
    results.push_back({targeted.poor, all.poor - targeted.poor, targeted.non_poor,
                       all.non_poor - targeted.non_poor});
  }
  return results;
}

double area_under_curve(std::span<const Tally> tallies) {
  Tally earlier;
  double ordered_pairs = 0;
  for (const Tally& tally : tallies) {
    ordered_pairs += tally.non_poor * (earlier.poor + tally.poor / 2);
    earlier += tally;
  }
  return ordered_pairs / (earlier.poor * earlier.non_poor);
}

std::vector<Tally> tally_by_log_odds(std::span<const double> log_odds,
                                     std::span<const double> poverty,
                                     std::span<const double> weights) {
  constexpr int kSteps = 2400;
  constexpr double kHighest = 12;
  std::vector<Tally> tallies(kSteps + 1);
  for (size_t row = 0; row < log_odds.size(); ++row) {
    const double step = std::clamp((kHighest - log_odds[row]) * 100, 0.0, double{kSteps});
    tallies[static_cast<int>(step)].add(poverty[row], weights[row]);
  }
  return tallies;
}

double uncertainty_coefficient(std::span<const Tally> tallies) {
  const double entropy = weighted_entropy(total_of(tallies));
  return entropy > 0 ? 1 - sum_within(tallies, weighted_entropy) / entropy : 0;
}

double variance_ratio(std::span<const Tally> tallies) {
  return sum_of_squares(total_of(tallies)) / sum_within(tallies, sum_of_squares) - 1;
}

}  // namespace povcast::targeting
