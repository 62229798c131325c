#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "food/density.hpp"
#include "food/var.hpp"

namespace povcast::food {

/// What the prior, the data and both together say of one coefficient, as in the paper's figure 6.
struct Belief {
  /// The equation: "low" or "high".
  std::string_view state;
  /// "low" or "high" for that state's last value, or "constant".
  std::string_view term;
  /// Missing for the constant, and where there is no prior.
  Normal prior;
  Normal data;
  Normal posterior;

  /// Points, in order, that trace all three curves however narrow each is.
  std::vector<double> values_to_draw() const;
};

std::vector<Belief> beliefs_of(std::span<const Transition> transitions, const ExpertPrior& prior);

}  // namespace povcast::food
