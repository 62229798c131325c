#pragma once

#include <vector>

#include "welfare/distribution.hpp"

namespace povcast {

struct Bin {
  double from;
  double to;
  /// The shares of people in the bin, and below its upper edge.
  double share;
  double share_below;
};

/// Bins of equal width in log welfare, over all but the poorest and richest 0.2%. The edges are
/// the same for every distribution, so that charts of two years line up.
std::vector<Bin> histogram(Distribution distribution);

}  // namespace povcast
