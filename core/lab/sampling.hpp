#pragma once

#include "lab/survey.hpp"

namespace povcast::lab {

struct Estimate {
  double value;
  double variance;
};

/// Sampling variances by Taylor linearisation, for clusters drawn with replacement within strata.
/// A cluster that is alone in its stratum is compared with the mean of all.
class SampleDesign {
 public:
  /// The survey must outlive it.
  explicit SampleDesign(const Survey& survey);

  /// `influences` has, for each of `rows`, the estimate's slope in that household's weight. Other
  /// households count as zeros, as they must for a group within a sample.
  double variance(const Rows& rows, Values influences);

  /// `values` has an entry for each of `rows`.
  Estimate mean(const Rows& rows, Values values);

 private:
  const Survey& survey_;
  Vector clusters_in_stratum_;
  size_t clusters_ = 0;
  /// All zeros between calls, so that a small group costs little.
  Vector cluster_sums_;
  Vector stratum_sums_;
};

struct Range {
  double low;
  double high;
};

/// A rate's 90% range, from Student's t on the log-odds, which keeps it between 0 and 1.
Range rate_range(Estimate rate, double freedom = 1e9);

}  // namespace povcast::lab
