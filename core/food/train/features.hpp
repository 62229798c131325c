#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "food/train/drivers.hpp"

namespace povcast::food {

/// A candidate variable, as in the paper's table 2.
struct Feature {
  std::string_view group;
  std::string_view driver;
  /// "level", "anomaly" or "change".
  std::string_view form;
  /// "month", or a rolling "mean" or "deviation" and its months, such as "mean3".
  std::string_view window;
  int lag;
};

/// Every candidate's value in any country and month. Where a driver has no figure, a feature takes
/// its normal: the country's mean for that month of the year, or else the mean of all countries.
class Features {
 public:
  /// Normals come from the ten years before `normals_end`.
  Features(const DriversByCountry& drivers, std::span<const Country> countries, Month normals_end);

  static const std::vector<Feature>& candidates();

  double value(const Country& country, size_t feature, Month month) const;
  double normal(const Country& country, size_t feature, Month month) const;

 private:
  struct Rolled {
    Monthly values;
    std::array<double, kMonthsInYear> normals;
  };

  void borrow_missing_normals();

  /// For each country, one series for each feature but for its lag.
  std::map<std::string, std::vector<Rolled>> series_;
};

}  // namespace povcast::food
