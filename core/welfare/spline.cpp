#include "welfare/spline.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/normal.hpp"

namespace povcast {
namespace {

/// One near each decile's edge, and four in each tail. The median is always a pin.
constexpr std::array kFreeProbits{-kEdgeProbit, -2.88, -2.24, -1.76,      -1.28, -0.88,
                                  -0.56,        -0.24, 0.24,  0.56,       0.88,  1.28,
                                  1.76,         2.24,  2.88,  kEdgeProbit};
constexpr double kRoomAroundPin = 0.08;

struct GridPoint {
  double probit;
  double rank;
};

/// Where the spline is tabulated: closely in the middle, and half as closely in the tails.
const std::vector<GridPoint>& grid() {
  static const std::vector<GridPoint> points = [] {
    std::vector<GridPoint> made;
    for (int step = -48; step <= 48; step += step >= -30 && step < 30 ? 1 : 2) {
      made.push_back({0.08 * step, normal_cdf(0.08 * step)});
    }
    return made;
  }();
  return points;
}

struct Stretch {
  double width = 0;
  double rise = 0;
};

/// The slope at the knot between two stretches, limited so that the cubics on both sides keep
/// rising (Fritsch and Carlson, 1980). A stretch of no width is a jump or an end.
double slope_between(Stretch left, Stretch right) {
  if (left.width == 0) return right.width == 0 ? 0 : right.rise / right.width;
  if (right.width == 0) return left.rise / left.width;
  return std::min({(left.rise + right.rise) / (left.width + right.width),
                   3 * left.rise / left.width, 3 * right.rise / right.width});
}

}  // namespace

double rank_at(double probit) {
  if (probit <= -kEdgeProbit) return 0;
  return probit >= kEdgeProbit ? 1 : normal_cdf(probit);
}

std::vector<Knot> lay_out_knots(std::span<const Knot> pins) {
  std::vector<Knot> knots(pins.begin(), pins.end());
  for (const double probit : kFreeProbits) {
    const bool is_edge = std::abs(probit) == kEdgeProbit;
    const bool is_taken = std::ranges::any_of(pins, [&](const Knot& pin) {
      return is_edge ? pin.probit == probit : std::abs(pin.probit - probit) < kRoomAroundPin;
    });
    if (is_taken) continue;
    knots.insert(std::ranges::upper_bound(knots, probit, {}, &Knot::probit), {probit, 0});
  }
  return knots;
}

Curve spline_curve(std::span<const Knot> knots) {
  // stretches[i] ends at knot i; the first and the last are empty.
  std::vector<Stretch> stretches(knots.size() + 1);
  for (size_t i = 1; i < knots.size(); ++i) {
    stretches[i] = {knots[i].probit - knots[i - 1].probit,
                    std::log(knots[i].welfare / knots[i - 1].welfare)};
  }

  std::vector<Point> points{{0, knots.front().welfare}};
  points.reserve(grid().size() + knots.size());
  auto next = grid().begin();
  for (size_t i = 1; i < knots.size(); ++i) {
    const Knot& from = knots[i - 1];
    const Knot& to = knots[i];
    const auto [width, rise] = stretches[i];
    const double start = width * slope_between(stretches[i - 1], stretches[i]);
    const double end = width * slope_between(stretches[i], stretches[i + 1]);
    for (; next != grid().end() && next->probit < to.probit; ++next) {
      const double t = (next->probit - from.probit) / width;
      const double log_growth =
          t * (start + t * (3 * rise - 2 * start - end + t * (start + end - 2 * rise)));
      const double welfare = std::min(from.welfare * std::exp(log_growth), to.welfare);
      points.push_back({next->rank, std::max(welfare, points.back().welfare)});
    }
    if (to.pinned || i + 1 == knots.size()) points.push_back({rank_at(to.probit), to.welfare});
  }
  return Curve(points);
}

}  // namespace povcast
