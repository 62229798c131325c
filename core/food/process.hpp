#pragma once

#include <array>

#include "food/effects.hpp"

namespace povcast::food {

/// How alike two of a country's rounds are. Each part's size is a standard deviation, in units
/// of the noise that belongs to one round alone. The defaults are where fitting starts.
struct Kernel {
  /// The country's own lasting level.
  double level = 1;
  /// Swings that fade over years, and over months.
  double slow = 1;
  double slow_months = 36;
  double fast = 1;
  double fast_months = 6;
  /// A yearly pattern, which changes slowly, and is smoother the greater its width.
  double season = 1;
  double season_months = 120;
  double season_width = 1;
  /// What depends on who was analysed. It fades as the log of the population changes.
  double coverage = 1;
  double coverage_width = 1;

  double over_time(int months_apart) const;
  double over_coverage(double population, double other_population) const;
};

inline constexpr std::array kKernelParts{
    &Kernel::level,       &Kernel::slow,          &Kernel::slow_months,   &Kernel::fast,
    &Kernel::fast_months, &Kernel::season,        &Kernel::season_months, &Kernel::season_width,
    &Kernel::coverage,    &Kernel::coverage_width};
inline constexpr std::array<std::string_view, kKernelParts.size()> kKernelPartNames{
    "level",  "slow",         "slowMonths",  "fast",     "fastMonths",
    "season", "seasonMonths", "seasonWidth", "coverage", "coverageWidth"};

/// The default model: a country's two angles follow a Gaussian process in continuous time, around
/// the pooled mean and the lift from its drivers.
struct Process {
  Kernel kernel{};
  Pair mean{};
  /// The pooled variance of each angle's noise, and their correlation.
  Pair variance{};
  double correlation = 0;
  /// The pooled variance counts for this many of a country's own rounds.
  double pooled_rounds = 64;
  Effects effects{};
  /// What a month leaves of a driver's pressure.
  double pressure_kept = 0;
  /// What each later round leaves of the odds that a past population is analysed again. At 0, the
  /// next round analyses the same people as the last.
  double odds_kept = 0;
  /// How far a forecast moves towards the analysts' projection, and the variance that is left.
  double projection_weight = 0.5;
  double projection_variance = 1;
};

}  // namespace povcast::food
