#pragma once

#include <span>
#include <vector>

namespace povcast {

/// A point on a quantile curve: the share `rank` of people live on less than `welfare`.
struct Point {
  double rank;
  double welfare;
};

/// Integrals over the ranks of the people below some level of welfare y.
struct PartialSums {
  double share = 0;    ///< of 1
  double welfare = 0;  ///< of y
  double squares = 0;  ///< of y squared
  double ranked = 0;   ///< of rank times y
};

/// Integrals over ranks that need logarithms, and so are not kept ready.
struct LogSums {
  double log = 0;      ///< of ln y
  double inverse = 0;  ///< of 1 / y
};

/// The share at or above each of a run of evenly spaced levels of log welfare. Scaling a curve only
/// slides its profile along, which is what makes pooling hundreds of curves cheap.
struct LogProfile {
  static constexpr double kStep = 1.0 / 16;
  /// above[i] is the share at or above exp((first + i) * kStep). It starts at 1 and ends at 0.
  int first = 0;
  std::vector<float> above;
};

/// A quantile curve that is straight between its points, so every measure has a closed form.
/// Equal ranks make a jump (nobody lives between the two levels); equal welfare makes a tie.
class Curve {
 public:
  /// Ranks run from 0 to 1, welfare is positive, and neither ever falls.
  explicit Curve(std::span<const Point> points);

  /// Sums over the people strictly below `level`.
  PartialSums below(double level) const;
  /// The share alone, which is quicker.
  double share_below(double level) const;
  const PartialSums& total() const { return sums_.back(); }

  /// Sums over the people with low <= welfare < high.
  LogSums log_sums(double low, double high) const;

  double quantile(double rank) const;
  double lowest() const { return lowest_; }
  double highest() const { return highest_; }

  size_t size() const { return welfare_.size(); }
  Point point(size_t index) const { return {sums_[index].share, welfare_[index]}; }

  /// Worked out on first use.
  const LogProfile& profile() const;

 private:
  /// The last point below a level that lies within the curve.
  size_t last_below(double level) const;
  double rank_within(size_t segment_end, double level) const;

  double lowest_;
  double highest_;
  std::vector<double> welfare_;
  std::vector<PartialSums> sums_;
  mutable LogProfile profile_;
};

}  // namespace povcast
