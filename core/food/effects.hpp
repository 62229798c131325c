#pragma once

#include <array>

#include "food/country.hpp"
#include "food/density.hpp"

namespace povcast::food {

/// How much a unit of one driver's pressure raises one angle. Our estimate and the paper's are
/// weighed by their precision, and the result is cut off at zero: pressure never helps.
struct Effect {
  Normal data;
  Normal paper;

  /// Our estimate alone, shrunk towards zero by its own error. Forecasts use this, because the
  /// paper's estimate has seen the years that they are tested on.
  double own_slope() const;
  double mean() const;
  double quantile(double share) const;
  /// The part of the posterior's precision that comes from our data.
  double data_weight() const;
  /// Whether our data alone put the whole 90% range above zero.
  bool is_pinned_down() const;
};

/// For each driver, its effect on each angle.
using Effects = std::array<std::array<Effect, 2>, kDriverNames.size()>;

/// The effects that shocks use. Our drivers are coarse national series, so a small estimate may be
/// a failure to measure: where ours is not pinned down, the paper's gets at least half the weight.
Effects for_shocks(Effects effects);

/// Effect::own_slope for each effect.
using Slopes = std::array<Pair, kDriverNames.size()>;
Slopes slopes_of(const Effects& effects);

/// What these pressures add to the two angles.
Pair lift(const Slopes& slopes, const Pressures& pressures);

/// The ends of a 90% range.
inline constexpr double kLowEnd = 0.05;
inline constexpr double kHighEnd = 0.95;

}  // namespace povcast::food
