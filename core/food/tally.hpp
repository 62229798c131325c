#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace povcast::food {

/// The mean of some draws, with their median and their 50% and 90% ranges.
struct Fan {
  double mean;
  double low;
  double lower_quartile;
  double median;
  double upper_quartile;
  double high;
};

/// Counts draws from 0 to 1 in steps of a thousandth, so that no sort is needed and memory does
/// not grow with the draws. Exactly 0 and exactly 1, which are common, are counted apart.
class Tally {
 public:
  static constexpr int kSteps = 1000;

  void add(std::span<const float> values);

  /// The mean is exact, and the quantiles are within a step.
  Fan fan() const;

  /// The share of draws above each of 0, 0.005, 0.01 and so on up to 1.
  std::vector<double> exceedance() const;

 private:
  /// Position i holds the draws above step i - 1, up to step i.
  std::array<uint32_t, kSteps + 2> counts_{};
  double sum_ = 0;
  double size_ = 0;
};

}  // namespace povcast::food
