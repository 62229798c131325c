#pragma once

#include "learn/ensemble.hpp"

namespace povcast::learn {

/// Gradient boosting by Newton steps on the squared error or the log loss. Each tree grows by
/// splitting whichever leaf gains most, as in LightGBM (Ke and others, 2017).
Ensemble boost_trees(const Dataset& data, const Settings& settings);

}  // namespace povcast::learn
