#pragma once

#include <cmath>

namespace povcast::food {

/// Rounds a value that is not negative to this many significant figures.
inline double to_figures(double value, int figures) {
  if (value == 0) return 0;
  const double unit = std::pow(10, std::floor(std::log10(value)) + 1 - figures);
  return std::round(value / unit) * unit;
}

}  // namespace povcast::food
