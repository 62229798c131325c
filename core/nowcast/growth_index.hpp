#pragma once

#include "nowcast/years.hpp"

namespace povcast {

/// The running product of (1 + pass-through x growth), on a straight line within each year.
class GrowthIndex {
 public:
  GrowthIndex(const Yearly& growth, double pass_through);

  /// What welfare at one time is multiplied by to reach another, forwards or backwards.
  double factor(double from, double to) const { return at(to) / at(from); }

 private:
  double at(double time) const;

  Yearly levels_;
};

}  // namespace povcast
