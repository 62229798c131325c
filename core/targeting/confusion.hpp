#pragma once

namespace povcast::targeting {

/// Households by true and predicted status: the cells A to D of the IRIS Center's note on tool
/// accuracy (2005). Criteria are shares, and are not finite where their denominator is empty.
struct Confusion {
  /// A: poor, and predicted poor.
  double included = 0;
  /// B: poor, but predicted not to be.
  double missed = 0;
  /// C: not poor, but predicted poor.
  double leaked = 0;
  /// D: not poor, and predicted not to be.
  double excluded = 0;

  void add(bool is_poor, bool is_predicted_poor, double weight);

  double poor() const { return included + missed; }
  double non_poor() const { return leaked + excluded; }
  double total() const { return poor() + non_poor(); }

  double total_accuracy() const { return (included + excluded) / total(); }
  double poverty_accuracy() const { return included / poor(); }
  double non_poverty_accuracy() const { return excluded / non_poor(); }
  double actual_rate() const { return poor() / total(); }
  double predicted_rate() const { return (included + leaked) / total(); }
  double undercoverage() const { return missed / poor(); }
  /// IRIS's leakage. It is over the truly poor, so it can pass 1.
  double leakage() const { return leaked / poor(); }
  /// What Verme calls leakage: over those who are not poor.
  double false_positive_rate() const { return leaked / non_poor(); }
  /// The poverty incidence error: the predicted rate less the actual one.
  double pie() const { return (leaked - missed) / total(); }
  /// The balanced poverty accuracy criterion.
  double bpac() const;
};

/// What a programme gains or loses by each household, in any one unit.
struct Stakes {
  double inclusion_benefit = 1;
  double undercoverage_cost = 0;
  double leakage_cost = 0;
  double exclusion_benefit = 1;
};

/// The mean over all households. With the default stakes it is the total accuracy.
double net_benefit(const Confusion& confusion, const Stakes& stakes);

}  // namespace povcast::targeting
