#pragma once

#include <vector>

namespace povcast::food {

struct Normal {
  double mean = 0;
  double deviation = 1;
};

double density_at(const Normal& normal, double x);

struct HistogramBar {
  double from;
  double to;
  double density;
  /// The density at the bar's middle of a normal curve with the same mean and variance.
  double normal;
};

/// What a plot of residuals needs, as in the paper's figure 8.
struct Shape {
  double deviation;
  /// 0 for normal errors, and above 0 for fatter tails.
  double excess_kurtosis;
  std::vector<HistogramBar> bars;
};

Shape shape_of(const std::vector<double>& values);

}  // namespace povcast::food
