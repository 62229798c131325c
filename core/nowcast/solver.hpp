#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "nowcast/scenario.hpp"

namespace povcast {

enum class Lever : uint8_t { kGrowth, kGini, kTransfer, kYear };
inline constexpr std::array<std::string_view, 4> kLeverNames{"growth", "gini", "transfer", "year"};

struct Goal {
  const Place* place;
  double line;
  double target;
  /// When to reach the target. The search for a year ignores it.
  int year;
  Lever lever;
  /// Growth is sought for the whole economy, not a head.
  bool of_total = false;
};

struct Solution {
  /// Yearly growth, the yearly change in the Gini, dollars a day for each recipient, or the year.
  double value = kMissing;
  /// The rate that the value gives, or else the nearest to the target that the search found.
  double rate = kMissing;
  /// Why there is no value.
  std::string reason{};
  /// Forecast growth meets the target already, so the value is the least that would.
  bool is_on_course = false;
};

/// Sets the lever in the scenario's first layer, and keeps every other assumption.
Solution solve(const Release& release, Scenario scenario, const Goal& goal);

}  // namespace povcast
