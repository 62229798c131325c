#include "welfare/parametric.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "base/normal.hpp"

namespace povcast {

double log_normal_rate(double mean, double gini, double line) {
  const double sigma = std::numbers::sqrt2 * probit((1 + gini) / 2);
  return normal_cdf(std::log(line / mean) / sigma + sigma / 2);
}

double log_logistic_rate(double mean, double gini, double line) {
  const double angle = std::numbers::pi * gini;
  const double median = mean * std::sin(angle) / angle;
  return 1 / (1 + std::pow(median / line, 1 / gini));
}

Curve log_logistic_curve(double gini) {
  // Points crowd the middle, which keeps rates within 0.002 points of the closed form.
  constexpr int kPointsEachSide = 256;
  constexpr double kStretch = 3;
  constexpr double kWidestLogit = 25;
  std::vector<Point> points;
  for (int i = -kPointsEachSide; i <= kPointsEachSide; ++i) {
    const double logit =
        kWidestLogit * std::sinh(kStretch * i / kPointsEachSide) / std::sinh(kStretch);
    points.push_back({1 / (1 + std::exp(-logit)), std::exp(gini * logit)});
  }
  points.front().rank = 0;
  points.back().rank = 1;
  return Curve(points);
}

}  // namespace povcast
