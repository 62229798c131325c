#pragma once

#include <span>
#include <vector>

#include "welfare/curve.hpp"

namespace povcast {

/// The probits that stand for ranks 0 and 1.
inline constexpr double kEdgeProbit = 4;

/// The rank that a knot's probit stands for.
double rank_at(double probit);

struct Knot {
  double probit;
  double welfare;
  /// A pinned knot holds a published rate, and the curve passes through it exactly.
  bool pinned = false;
};

/// The pins, in order, with a free knot wherever the standard layout has room for one.
/// The free knots' welfare is left for the caller to set.
std::vector<Knot> lay_out_knots(std::span<const Knot> pins);

/// Log welfare as a monotone cubic spline in the probit of rank, tabulated at about 90 points.
/// Knots run from -kEdgeProbit to kEdgeProbit. Two at one probit make a jump.
Curve spline_curve(std::span<const Knot> knots);

}  // namespace povcast
