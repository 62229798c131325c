#pragma once

#include <span>
#include <vector>

#include "targeting/confusion.hpp"

namespace povcast::targeting {

/// The weight of households that share a score, an answer or a level of risk.
struct Tally {
  double poor = 0;
  double non_poor = 0;

  /// `poverty` is 1 or 0 for a known status, or a likelihood for an expected one.
  void add(double poverty, double weight) {
    poor += weight * poverty;
    non_poor += weight * (1 - poverty);
  }
  Tally& operator+=(const Tally& other) {
    poor += other.poor;
    non_poor += other.non_poor;
    return *this;
  }
  double total() const { return poor + non_poor; }
  double rate() const { return poor / total(); }
};

Tally total_of(std::span<const Tally> tallies);

/// The result of targeting each tally together with all before it. The poorest come first.
std::vector<Confusion> confusion_by_cutoff(std::span<const Tally> tallies);

/// The area under the ROC curve, or c: the chance that a poor household comes before one that is
/// not poor, with a tie counting as half.
double area_under_curve(std::span<const Tally> tallies);

/// Tallies by falling log-odds of poverty, in steps of 0.01, which needs no sorting.
std::vector<Tally> tally_by_log_odds(std::span<const double> log_odds,
                                     std::span<const double> poverty,
                                     std::span<const double> weights);

/// Goodman and Kruskal's share of the entropy of poverty status that the tallies explain.
double uncertainty_coefficient(std::span<const Tally> tallies);

/// The variance of poverty status between the tallies, over the variance within them.
double variance_ratio(std::span<const Tally> tallies);

}  // namespace povcast::targeting
