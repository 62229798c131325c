#pragma once

#include <Eigen/Core>
#include <array>
#include <functional>

#include "food/draws.hpp"
#include "food/outlook.hpp"
#include "food/var.hpp"

namespace povcast::food {

/// The two angles of a batch of paths in one month. The second half of a batch takes the first
/// half's draws with their signs turned, which halves the work and steadies the mean.
using Angles = std::array<Eigen::ArrayXf, 2>;

/// Each call moves a batch of paths on by a month. A month's angles do not depend on how many
/// months follow.
using Paths = std::function<void(Angles&)>;

/// The default model's paths. Each has its own level, season and volatility.
Paths process_paths(const Outlook& outlook, Errors errors, Eigen::Index pairs, Draws& draws);

/// The paper's paths. Each has its own coefficients, and moves in steps of `step_months`, with
/// straight lines for the months between.
Paths var_paths(const Var& var, const Country& country, int step_months, Errors errors,
                Eigen::Index pairs, Draws& draws);

template <typename Values>
auto span_of(Values&& values) {
  return std::span(values.data(), static_cast<size_t>(values.size()));
}

}  // namespace povcast::food
