#pragma once

#include <functional>

namespace povcast {

/// Where a function that never falls reaches zero between `low` and `high`, to 12 digits.
/// Gives the nearer end if it does not cross zero there.
double find_crossing(const std::function<double(double)>& rising, double low, double high);

}  // namespace povcast
