#pragma once

#include <cmath>
#include <cstdint>

#include "learn/design.hpp"

namespace povcast::learn {

inline double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// What a regression explains, and by which loss.
struct Regression {
  enum class Kind : uint8_t {
    kLeastSquares,
    /// Outcomes are from 0 to 1, and predictions are log-odds.
    kLogit,
    /// The check loss, smoothed with a logistic kernel (He, Pan, Tan and Zhou, 2023).
    kQuantile,
  };

  Kind kind;
  Values outcomes;
  Values weights;
  /// As in newton_step. It is on the scale of the weights.
  double ridge = 1e-6;
  double quantile = 0.5;
  /// The kernel's scale, in the outcome's units.
  double bandwidth = 0.05;
};

/// Each row's weighted share of the loss's downhill slope and of its curvature.
struct Derivatives {
  Vector slopes;
  Vector curvatures;
};

Derivatives derivatives_at(const Regression& regression, Values predictions);

/// The coefficients with the least loss, by Newton's method. Those that `start` lacks begin at 0.
Vector fit(const Design& design, const Regression& regression, Vector start = {});

}  // namespace povcast::learn
