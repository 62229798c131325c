#pragma once

#include <array>
#include <span>

namespace povcast::food {

/// The shares of a population in Phase 1 (minimal), Phase 2 (stressed) and Phase 3 or worse.
using Shares = std::array<double, 3>;
inline constexpr size_t kCrisis = 2;
inline constexpr std::array kPhaseNames{"phase1", "phase2", "phase3plus"};

/// Three shares have two degrees of freedom: one for the milder phases, then one for crisis.
using Pair = std::array<double, 2>;
inline constexpr std::array kStateNames{"low", "high"};

/// Shares as a user gave them. Throws InputError unless there are three, each from 0 to 1, that
/// sum to 1. What rounding to a tenth of a percent leaves over is spread among them.
Shares checked_shares(std::span<const double> values);

/// Numbers of people in each phase, not all zero, as shares.
Shares normalised(Shares people);

/// The paper's famine risk states, low then high. They fall as things get worse.
Pair to_states(const Shares& shares);

/// The inverse of to_states. States outside the triangle give some phase a negative root: that
/// phase gets no one, and the others are scaled to sum to 1.
Shares from_states(const Pair& states);

/// The arcsine roots of the shares in Phase 2 or worse and in Phase 3 or worse. Errors have much
/// the same spread everywhere on this scale, which is the default model's.
Pair to_angles(const Shares& shares);

/// The share for an angle, which is held between 0 and a right angle.
double share_at(double angle);

/// The margin that keeps the states of a share of 0 or 1 finite.
inline constexpr double kStateMargin = 0.05;

}  // namespace povcast::food
