#pragma once

#include <span>

#include "base/missing.hpp"

namespace povcast::food {

/// Both figures are missing for a series that is too short or never moves.
struct TestResult {
  double value = kMissing;
  double p = kMissing;
};

/// The slope of a series on its last value and a constant, with its two-sided t test.
TestResult autoregression(std::span<const double> series);

/// The augmented Dickey-Fuller statistic with a constant, and MacKinnon's (1994) approximate
/// p-value. AIC chooses no lag or one, which is the rule that gives the paper's table 6.
TestResult dickey_fuller(std::span<const double> series);

}  // namespace povcast::food
