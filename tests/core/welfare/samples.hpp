#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

#include "welfare/curve.hpp"

namespace povcast {

/// Equal shares of people at each of these levels.
inline std::vector<Point> step_points(const std::vector<double>& levels) {
  std::vector<Point> points;
  const auto count = static_cast<double>(levels.size());
  for (size_t i = 0; i < levels.size(); ++i) {
    points.push_back({static_cast<double>(i) / count, levels[i]});
    points.push_back({static_cast<double>(i + 1) / count, levels[i]});
  }
  return points;
}

/// Seeded inputs for property tests, the same with any standard library.
class Dice {
 public:
  explicit Dice(uint32_t seed) : bits_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(bits_()), -32);
  }
  double log_between(double low, double high) {
    return std::exp(between(std::log(low), std::log(high)));
  }

  /// A curve with ties and jumps, which may start below the floor.
  std::vector<Point> points() {
    std::vector<Point> made{{0, log_between(0.05, 20)}};
    while (made.back().rank < 1) {
      const double kind = between(0, 1);
      const Point last = made.back();
      made.push_back({kind < 0.1 ? last.rank : std::min(1.0, last.rank + between(0.01, 0.2)),
                      kind > 0.9 ? last.welfare : last.welfare * between(1, 1.8)});
    }
    return made;
  }

 private:
  std::mt19937 bits_;
};

}  // namespace povcast
