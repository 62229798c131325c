#include "welfare/incidence.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {

IncidenceCurve::IncidenceCurve(Incidence incidence, const Moments& before, double growth,
                               double alpha)
    : factor_(1 + growth) {
  if (incidence == Incidence::kConvex) {
    lump_sum_ = factor_ * alpha * before.mean;
    factor_ *= 1 - alpha;
  } else {
    tilt_ = factor_ * alpha * before.gini / (2 * before.rank_variance);
    factor_ += tilt_ * (1 + before.gini) / 2;
  }
}

std::optional<std::vector<Point>> redistributed(std::vector<Point> points, Incidence incidence,
                                                double mean, double gini) {
  constexpr int kMostSteps = 400;
  constexpr double kTolerance = 2e-4;
  constexpr double kLargestLinearStep = 0.5;
  for (int step = 0; step < kMostSteps; ++step) {
    const Moments now = moments(points);
    const double growth = mean / now.mean - 1;
    double alpha = now.gini > 0 ? 1 - gini / now.gini : 0;
    // Always taking one step keeps the result continuous in the target, for the solver's sake.
    if (step > 0 && std::abs(growth) < kTolerance && std::abs(alpha) < kTolerance) return points;
    if (incidence == Incidence::kLinear) {
      alpha = std::clamp(alpha, -kLargestLinearStep, kLargestLinearStep);
    }
    const IncidenceCurve curve(incidence, now, growth, alpha);
    double least = kWelfareFloor;
    for (Point& point : points) point.welfare = least = std::max(least, curve.welfare_after(point));
  }
  return std::nullopt;
}

}  // namespace povcast
