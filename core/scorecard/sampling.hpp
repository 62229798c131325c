#pragma once

#include <limits>

#include "scorecard/card.hpp"

namespace povcast::scorecard {

inline constexpr double kEveryone = std::numeric_limits<double>::infinity();

/// 1.64, 1.96 or 2.58 for 90%, 95% or 99%, rounded as in Schreiner's papers. Throws otherwise.
double z_for(double confidence);

/// A weighted mean that also knows how much sample is behind it.
class Mean {
 public:
  void add(double value, double weight);

  double value() const { return sum_ / weight_; }
  double count() const { return count_; }
  double weight() const { return weight_; }
  /// Kish's size of the unweighted sample that would be as precise.
  double effective_size() const { return weight_ * weight_ / squared_weights_; }

 private:
  double sum_ = 0;
  double weight_ = 0;
  double squared_weights_ = 0;
  double count_ = 0;
};

struct Interval {
  double value = kMissing;
  double error = kMissing;
  double low = kMissing;
  double high = kMissing;
};

/// The standard error of a rate in a simple random sample.
double rate_error(double rate, double size, double variance_factor);

/// The standard error of the change in a panel, where shares `leaving` and `entering` cross the
/// line.
double panel_error(double leaving, double entering, double size, double variance_factor);

/// A group's rate from its mean likelihood, less the card's bias and kept from 0 to 1.
/// `population` is the number of households that the sample was drawn from.
Interval group_rate(const Mean& likelihood, const Precision& precision, double z,
                    double population = kEveryone);

/// The households to score for a margin of error, where one household's error is `unit_error`.
double sample_size(double unit_error, double margin, double z, double population = kEveryone);

}  // namespace povcast::scorecard
