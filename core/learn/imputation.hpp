#pragma once

#include <functional>

#include "learn/learner.hpp"

namespace povcast::learn {

struct Imputation {
  /// What the model expects of each case, and that plus a drawn error.
  Vector expected;
  Vector drawn;
};

/// Multiple imputation of a continuous outcome for `cases`, with any learner.
///
/// Each imputation fits the model to half of the groups. A case then takes the error of one in the
/// other half that has a similar prediction (local residual draws: Schenker and Taylor, 1996).
/// The errors are thus held-out ones, of whatever shape and spread the data have, and imputations
/// differ by as much as the model is uncertain.
void impute_outcomes(const Dataset& known, const Cases& cases, const Settings& settings,
                     int imputations, const std::function<void(const Imputation&)>& visit);

struct Pooled {
  double estimate;
  /// The variance that would remain with nothing missing, and what imputing adds to it.
  double sampling_variance;
  double model_variance;
  double freedom;
};

/// Rubin's rules, for an estimate and its variance from each of two or more imputations.
Pooled pool_imputations(Values estimates, Values variances);

}  // namespace povcast::learn
