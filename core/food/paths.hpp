#pragma once

#include <Eigen/Core>
#include <array>
#include <functional>

#include "food/draws.hpp"
#include "food/outlook.hpp"
#include "food/var.hpp"

namespace povcast::food {

/// The angles of a batch of paths in one month. The second half of a batch takes the first
/// half's draws with their signs turned, which halves the work and steadies the mean.
using Angles = std::array<Eigen::ArrayXf, 3>;

/// After the two angles of whoever is analysed comes the crisis angle of the start's own people.
inline constexpr size_t kSamePeople = 2;

/// Each call moves a batch of paths on by a month. A month's angles do not depend on how many
/// months follow.
using Paths = std::function<void(Angles&)>;

/// The default model's paths. Each has its own level, season and volatility.
/// `same_people` is the outlook if every round analysed the start's population.
Paths process_paths(const Outlook& outlook, const Outlook& same_people, Errors errors,
                    Eigen::Index pairs, Draws& draws);

/// The paper's paths. Each has its own coefficients, and moves in steps of `step_months`, with
/// straight lines for the months between.
Paths var_paths(const Var& var, const Country& country, int step_months, Errors errors,
                Eigen::Index pairs, Draws& draws);

template <typename Values>
auto span_of(Values&& values) {
  return std::span(values.data(), static_cast<size_t>(values.size()));
}

}  // namespace povcast::food
