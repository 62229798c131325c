#pragma once

#include "learn/ensemble.hpp"

namespace povcast::learn {

/// Breiman's forest of CART trees on bootstrap samples, or the conditional-inference forest of
/// Hothorn, Hornik and Zeileis (2006) on 63.2% subsamples. The latter splits on the predictor whose
/// association with the outcome is most significant, which favours none for its number of values.
/// A forest's first trees, cut off at a depth, are the forest that those settings would grow.
Ensemble grow_forest(const Dataset& data, const Settings& settings);

/// Each case's prediction by the trees that never saw it, or kMissing if all did. The data and
/// settings must be those that grew the forest.
Vector out_of_bag(const Ensemble& forest, const Dataset& data, const Settings& settings);

}  // namespace povcast::learn
