#pragma once

#include <array>

#include "lab/sampling.hpp"

namespace povcast::lab {

inline constexpr size_t kLorenzSteps = 50;

/// The share of all welfare held by the poorest 0%, 2%, ... 100%.
using Lorenz = std::array<double, kLorenzSteps + 1>;

/// Foster, Greer and Thorbecke's three measures, and inequality, for one group.
struct Profile {
  size_t households;
  double population;
  Estimate rate;
  Estimate gap;
  Estimate severity;
  Estimate mean;
  Estimate gini;
  Lorenz lorenz;
};

/// Of the households at `rows`, which must all have a welfare and a line.
Profile profile_of(const Survey& survey, Values lines, Rows rows, SampleDesign& design);

}  // namespace povcast::lab
