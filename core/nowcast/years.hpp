#pragma once

#include <array>

#include "base/missing.hpp"

namespace povcast {

inline constexpr int kFirstYear = 1981;
inline constexpr int kLastYear = 2050;

/// A figure for each year. It starts before kFirstYear, because some surveys do.
class Yearly {
 public:
  static constexpr int kStart = 1977;

  Yearly() { values_.fill(kMissing); }

  /// kMissing for any year that was not set.
  double operator[](int year) const { return covers(year) ? values_[year - kStart] : kMissing; }

  /// Years outside the series are ignored.
  void set(int year, double value) {
    if (covers(year)) values_[year - kStart] = value;
  }

  /// The change since the year before, as a share.
  double growth(int year) const { return (*this)[year] / (*this)[year - 1] - 1; }

  /// Before kStart if nothing is known.
  int last_known() const {
    int year = kLastYear;
    while (year >= kStart && !is_known((*this)[year])) --year;
    return year;
  }

 private:
  static bool covers(int year) { return year >= kStart && year <= kLastYear; }

  std::array<double, kLastYear - kStart + 1> values_;
};

}  // namespace povcast
