#pragma once

#include <array>
#include <vector>

#include "base/missing.hpp"
#include "welfare/spline.hpp"

namespace povcast {

struct PublishedLine {
  double line;
  double rate;
  double gap = kMissing;
  double severity = kMissing;
};

/// What a survey's publisher tells us. The mean and the median are required.
struct SurveySummary {
  double mean = kMissing;
  double median = kMissing;
  double gini = kMissing;
  /// Shares of total welfare, poorest first.
  std::array<double, 10> deciles{};
  /// The curve passes through these rates. They must not fall as the line rises.
  std::vector<PublishedLine> lines{};
  /// Passed through too, unless it contradicts `lines`.
  PublishedLine societal{kMissing, kMissing};
  double mean_log_deviation = kMissing;
  double prosperity_gap = kMissing;
};

/// The smoothest monotone spline that passes through the rates and agrees with the other figures.
std::vector<Knot> fit_knots(const SurveySummary& summary);

}  // namespace povcast
