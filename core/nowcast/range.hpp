#pragma once

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "nowcast/economy.hpp"
#include "welfare/transfer.hpp"

namespace povcast {

/// The size of the error that 90% of estimates stay within.
struct ErrorSize {
  /// In everyone's log welfare at once: growth was not what the accounts said.
  double shift = 0;
  /// In the rate itself, as a turn of its RateAngle: the shape changed. It matters most where few
  /// are poor.
  double blur = 0;
};

/// How the error grows with the survey's age: each part is its one-year size times age^power.
struct ErrorLaw {
  ErrorSize at_one_year;
  double power = 0;

  ErrorSize at(double age) const;
};

/// The correlation between two economies' errors.
struct Sharing {
  double across_regions = 0;
  double within_region = 0;
};

/// What the trainer learns from past errors.
struct RangeModel {
  /// By welfare type.
  std::array<ErrorLaw, 2> surveyed{};
  ErrorSize modelled{};
  /// The width of the 50% range over that of the 90% range, in turns.
  double inner_ratio = 0;
  /// The 90% error in log GDP, one year past the last measured one, two years, and so on.
  std::vector<double> forecast_errors{};
  Sharing nowcast_sharing{};
  Sharing forecast_sharing{};

  const ErrorLaw& law_for(WelfareType type) const { return surveyed[std::to_underlying(type)]; }
};

/// A rate as the angle asin(sqrt(rate)), on which errors are of a similar size whether rates are
/// low or high. Turns are given by their sines, so that it all takes only square roots.
class RateAngle {
 public:
  explicit RateAngle(double rate) : sine_(std::sqrt(rate)), cosine_(std::sqrt(1 - rate)) {}

  double turn_to(double rate) const {
    const RateAngle other(rate);
    return other.sine_ * cosine_ - sine_ * other.cosine_;
  }

  /// Stops at rates of 0 and 1.
  double rate_after(double turn) const {
    if (turn <= -sine_) return 0;
    if (turn >= cosine_) return 1;
    const double sine = sine_ * std::sqrt(1 - turn * turn) + cosine_ * turn;
    return sine * sine;
  }

 private:
  double sine_;
  double cosine_;
};

/// Distances below and above an estimate. Neither is negative.
struct Reach {
  double down = 0;
  double up = 0;
};

struct Interval {
  double low = kMissing;
  double high = kMissing;
};

/// Kept within 0 and 1.
Interval range_around(double rate, Reach reach);

/// How far the rate's angle turns when everyone's log welfare moves by `shift`, either way.
Reach shift_reach(Distribution people, double line, RateAngle angle, double shift);

/// How far an estimate may be from what a survey would find, as shares of the population.
struct Doubt {
  Reach inner;  ///< the 50% range
  Reach outer;  ///< the 90% range
};

Doubt doubt_about(Distribution people, double line, double rate, ErrorSize error,
                  double inner_ratio);

/// The doubt is about welfare before the transfer, which is then paid at each end of the range.
Doubt doubt_once_paid(Distribution unpaid, const Transfer& transfer, double line, ErrorSize error,
                      double inner_ratio);

/// Adds up economies' errors, allowing for the part that they share.
class DoubtSum {
 public:
  explicit DoubtSum(const RangeModel& model) : model_(model) {}

  /// A negative weight takes an economy's rate away. `forecast_share` is the part of its error's
  /// variance that comes from growth forecasts.
  void add(double weight, size_t region, const Doubt& doubt, double forecast_share);
  Doubt total() const;

 private:
  /// Inner and outer, down and up.
  using Ends = std::array<double, 4>;
  struct Source {
    Ends squares{};
    std::array<Ends, kRegionCodes.size()> by_region{};

    void add(const Ends& ends, size_t region, double factor);
    double variance(size_t end, const Sharing& sharing) const;
  };

  const RangeModel& model_;
  Source nowcast_;
  Source forecast_;
};

}  // namespace povcast
