#include "nowcast/growth_index.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {

GrowthIndex::GrowthIndex(const Yearly& growth, double pass_through) {
  levels_.set(Yearly::kStart, 1);
  for (int year = Yearly::kStart + 1; year <= kLastYear; ++year) {
    levels_.set(year, levels_[year - 1] * (1 + pass_through * growth[year]));
  }
}

double GrowthIndex::at(double time) const {
  time = std::clamp<double>(time, Yearly::kStart, kLastYear);
  const int year = static_cast<int>(time);
  const double part = time - year;
  return part == 0 ? levels_[year] : std::lerp(levels_[year], levels_[year + 1], part);
}

}  // namespace povcast
