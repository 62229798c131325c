#pragma once

namespace povcast::food {

/// A Minnesota prior: each state keeps `persistence` of its last value and takes nothing from the
/// other. It says nothing about the constant.
struct ExpertPrior {
  static constexpr double kWeak = 0.25;
  static constexpr double kStrong = 1;

  /// From 0, for no prior, to 1.
  double strength = 0;
  double persistence = 1;

  /// The prior's standard deviation: 0.2 when weak and 0.05 when strong.
  double deviation() const { return 0.05 / strength; }
};

}  // namespace povcast::food
