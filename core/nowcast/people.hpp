#pragma once

#include <string_view>
#include <vector>

#include "nowcast/scenario.hpp"

namespace povcast {

/// A lined-up distribution that a scenario can change. It copies nothing until it has to.
class People {
 public:
  explicit People(Distribution start) : distribution_(start) {}
  People(People&&) = default;
  People& operator=(People&&) = default;
  People(const People&) = delete;
  People& operator=(const People&) = delete;
  ~People() = default;

  Distribution distribution() const { return distribution_; }

  void grow(double ratio);

  /// Applies the shape, and `years` of change in the Gini. The mean stays as it is.
  /// Throws InputError, naming the economy, if no distribution has that Gini.
  void reshape(const Assumptions& assumptions, int years, std::string_view economy);

  /// Gives the share of people who receive the transfer.
  double receive(const Transfer& transfer);

 private:
  void become(std::vector<Group> groups);

  Distribution distribution_;
  std::vector<Component> components_;
  std::vector<Group> groups_;
};

/// A parametric curve that has this mean and Gini once floored. Throws InputError if none has.
std::vector<Point> shaped_points(Shape shape, double mean, double gini, std::string_view economy);

}  // namespace povcast
