#pragma once

#include <functional>
#include <vector>

#include "base/missing.hpp"
#include "food/month.hpp"

namespace povcast::food {

/// A monthly series, which is missing wherever it has not been set. It holds nothing before 1981.
class Monthly {
 public:
  double operator[](Month month) const {
    return month >= kFirst && month < end() ? values_[month - kFirst] : kMissing;
  }
  void set(Month month, double value);
  Month end() const { return kFirst + static_cast<int>(values_.size()); }

  /// The series that `value_in` gives for each month before `end`.
  static Monthly until(Month end, const std::function<double(Month)>& value_in);

  Monthly changes() const;
  /// Over each month and those just before it. Missing unless all of them are known.
  Monthly rolling_mean(int months) const;
  Monthly rolling_deviation(int months) const;

  /// The mean of what is known in `first` and every `stride` months after it, before `last`.
  double mean(Month first, Month last, int stride = 1) const;

  static constexpr Month kFirst = month_of(1981, 1);

 private:
  std::vector<double> values_;
};

}  // namespace povcast::food
