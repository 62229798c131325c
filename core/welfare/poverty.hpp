#pragma once

#include "welfare/distribution.hpp"

namespace povcast {

/// The Foster-Greer-Thorbecke measures: means over everyone of (1 - y/z)^a, counting the poor only.
struct Poverty {
  double rate = 0;      ///< a = 0
  double gap = 0;       ///< a = 1
  double severity = 0;  ///< a = 2

  void add(double weight, const Poverty& part) {
    rate += weight * part.rate;
    gap += weight * part.gap;
    severity += weight * part.severity;
  }

  /// Removes rounding error that would break 0 <= severity <= gap <= rate <= 1.
  Poverty bounded() const;
};

/// Poor means strictly below the line.
Poverty poverty(Distribution distribution, double line);

/// The mean over everyone of ln(z/y), counting the poor only.
double watts_index(Distribution distribution, double line);

/// The World Bank's line that rises with the median: max(3, 1.30 + median / 2).
double societal_line(double median);

/// The mean factor by which welfare must be multiplied to reach $28 a day.
double prosperity_gap(Distribution distribution);

}  // namespace povcast
