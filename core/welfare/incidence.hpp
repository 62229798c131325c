#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "welfare/points.hpp"

namespace povcast {

/// Who gains when inequality changes (Mahler, Castañeda and Newhouse, 2021).
enum class Incidence : uint8_t {
  kConvex,  ///< as if a flat tax paid for an equal sum to everyone
  kLinear,  ///< growth falls in a straight line from the poorest to the richest
};
inline constexpr std::array<std::string_view, 2> kIncidenceNames{"convex", "linear"};

/// The closed form that multiplies the mean by 1 + growth and the Gini by 1 - alpha.
/// It is exact only while nobody falls below the floor or overtakes anyone.
class IncidenceCurve {
 public:
  IncidenceCurve(Incidence incidence, const Moments& before, double growth, double alpha);

  double welfare_after(Point person) const {
    return person.welfare * (factor_ - tilt_ * person.rank) + lump_sum_;
  }

 private:
  double factor_;
  double tilt_ = 0;
  double lump_sum_ = 0;
};

/// Moves a curve to this mean and Gini, each to 0.02%. People stop at the floor, and draw level
/// rather than overtake; further steps make up the difference. Empty if that cannot reach them.
std::optional<std::vector<Point>> redistributed(std::vector<Point> points, Incidence incidence,
                                                double mean, double gini);

}  // namespace povcast
