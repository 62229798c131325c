#pragma once

#include <cmath>
#include <limits>

namespace povcast {

/// Stands for a figure that nobody published. It reaches JavaScript as null.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

inline bool is_known(double value) { return !std::isnan(value); }

inline double known_or(double value, double fallback) { return is_known(value) ? value : fallback; }

}  // namespace povcast
