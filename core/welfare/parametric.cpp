#include "welfare/parametric.hpp"

#include <cmath>
#include <numbers>

#include "base/normal.hpp"

namespace povcast {
namespace {

double log_normal_sigma(double gini) { return std::numbers::sqrt2 * probit((1 + gini) / 2); }

struct Position {
  double rank;
  double logit;
  double probit;
};

/// Crowded in the middle, where the people are, and reaching far into the tails.
const std::vector<Position>& positions() {
  static const std::vector<Position> all = [] {
    constexpr int kEachSide = 128;
    constexpr double kStretch = 3.5;
    constexpr double kWidestLogit = 22;
    std::vector<Position> made;
    for (int i = -kEachSide; i <= kEachSide; ++i) {
      const double logit = kWidestLogit * std::sinh(kStretch * i / kEachSide) / std::sinh(kStretch);
      const double rank = 1 / (1 + std::exp(-logit));
      made.push_back({rank, logit, probit(rank)});
    }
    made.front().rank = 0;
    made.back().rank = 1;
    return made;
  }();
  return all;
}

}  // namespace

double parametric_rate(Shape shape, double mean, double gini, double line) {
  if (shape == Shape::kLogNormal) {
    const double sigma = log_normal_sigma(gini);
    return normal_cdf(std::log(line / mean) / sigma + sigma / 2);
  }
  const double angle = std::numbers::pi * gini;
  const double median = mean * std::sin(angle) / angle;
  return 1 / (1 + std::pow(median / line, 1 / gini));
}

std::vector<Point> parametric_points(Shape shape, double gini) {
  const bool is_normal = shape == Shape::kLogNormal;
  const double spread = is_normal ? log_normal_sigma(gini) : gini;
  std::vector<Point> points;
  points.reserve(positions().size());
  for (const Position& at : positions()) {
    points.push_back({at.rank, std::exp(spread * (is_normal ? at.probit : at.logit))});
  }
  return points;
}

}  // namespace povcast
