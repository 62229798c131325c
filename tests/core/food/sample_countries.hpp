#pragma once

#include <cmath>

#include "food/model.hpp"

namespace povcast::food {

/// Rounds four months apart whose shares follow a formula, so that other programs can repeat them.
inline Country waving_country(int rounds = 24) {
  Country country{"AAA", "Aland"};
  for (int t = 0; t < rounds; ++t) {
    const double crisis = 0.3 + 0.15 * std::sin(0.5 * t) + 0.05 * std::sin(1.7 * t * t);
    const double stressed = 0.35 + 0.1 * std::cos(0.8 * t) + 0.04 * std::sin(2.3 * t * t);
    country.rounds.push_back(
        {month_of(2015, 1) + 4 * t, {1 - crisis - stressed, stressed, crisis}, 1e6});
  }
  return country;
}

/// Its drivers' estimates all have the wrong sign.
inline Model sample_model() {
  Process process{.mean = {0.9, 0.55}, .variance = {0.003, 0.002}, .correlation = 0.6};
  process.pressure_kept = 0.9;
  for (auto& effects : process.effects) effects.fill({.data = {-0.3, 0.1}, .paper = {0.2, 0.2}});
  return {Series::kIpc, {waving_country()}, process};
}

}  // namespace povcast::food
