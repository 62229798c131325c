#pragma once

#include <vector>

#include "food/model.hpp"
#include "food/options.hpp"
#include "food/tally.hpp"

namespace povcast::food {

/// What the paths of one scenario did in one month.
struct MonthTally {
  std::array<Tally, 3> phases;
  /// The share in crisis among the people analysed at the start, which counts of people rest on.
  Tally same_people;
  /// The share of paths in which that is above Options::threshold.
  double chance = 0;

  /// The means sum to 1.
  std::array<Fan, 3> fans() const;
};

struct Simulation {
  /// With the shocks, if there are any.
  std::vector<MonthTally> months;
  /// The same draws without the shocks. Empty if there are none, as `effects` is.
  std::vector<MonthTally> baseline{};
  /// Path by path, what the shocks add to the share in crisis.
  std::vector<Fan> effects{};
  /// Where a few hundred of the paths are in the last month.
  std::vector<Shares> ends{};
};

/// Simulates the months after the country's last round. The country need not be one of the model's.
Simulation simulate(const Model& model, const Country& country, const Options& options);

/// What one shock alone adds to the share in crisis, in its last month or the simulation's.
struct ShockEffect {
  int ahead;
  Fan added;
};

/// One for each of the options' shocks. `together` is the simulation of those options.
std::vector<ShockEffect> effects_alone(const Model& model, const Country& country,
                                       const Options& options, const Simulation& together);

}  // namespace povcast::food
