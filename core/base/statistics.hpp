#pragma once

#include <vector>

namespace povcast {

/// The median of the values that are known, or kMissing if there are none.
double median_of_known(std::vector<double> values);

}  // namespace povcast
