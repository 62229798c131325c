#include "food/train/paper_effects.hpp"

#include <algorithm>
#include <cmath>

namespace povcast::food {
namespace {

/// Where a push that never stops settles, given the paper's coefficients on the last states.
Pair settled(const Pair& push) {
  constexpr double kLowOnLow = 0.536;
  constexpr double kHighOnLow = 0.097;
  constexpr double kLowOnHigh = 0.201;
  constexpr double kHighOnHigh = 0.455;
  const double determinant = (1 - kLowOnLow) * (1 - kHighOnHigh) - kHighOnLow * kLowOnHigh;
  return {((1 - kHighOnHigh) * push[0] + kHighOnLow * push[1]) / determinant,
          (kLowOnHigh * push[0] + (1 - kLowOnLow) * push[1]) / determinant};
}

/// What a unit of each pressure does to the low and the high state.
std::array<Pair, kDriverNames.size()> state_effects() {
  // An average month in the paper's countries has about this much rain, in the paper's unit.
  constexpr double kMonthOfRain = 12;
  return {
      settled({-4.089 - 2.161 + 0.519 + 0.830, -1.553 - 2.490 - 0.384}),
      settled({0, -kMonthOfRain * (-0.010 + 0.034)}),
      // These are for a three-month mean of changes, which a lasting rise moves only once.
      Pair{-0.365 / 3, -0.481 / 3},
  };
}

}  // namespace

Effects paper_effects(Series series, const Shares& typical) {
  // The paper is about FEWS NET, whose shares swing about twice as far as IPC's.
  const double scale = series == Series::kIpc ? 0.5 : 1;
  constexpr double kNudge = 1e-4;
  const Pair states = to_states(typical);
  const Pair angles = to_angles(typical);
  Effects effects;
  for (size_t driver = 0; driver < effects.size(); ++driver) {
    const Pair moves = state_effects()[driver];
    const Pair nudged =
        to_angles(from_states({states[0] + kNudge * moves[0], states[1] + kNudge * moves[1]}));
    const Pair slopes{(nudged[0] - angles[0]) / kNudge, (nudged[1] - angles[1]) / kNudge};
    const double size = std::max(std::abs(slopes[0]), std::abs(slopes[1]));
    for (const int angle : {0, 1})
      effects[driver][angle].paper = {scale * slopes[angle], scale * size};
  }
  return effects;
}

}  // namespace povcast::food
