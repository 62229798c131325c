#pragma once

#include <functional>
#include <span>
#include <vector>

#include "welfare/distribution.hpp"

namespace povcast {

/// Cash paid from outside: nobody is taxed for it.
struct Transfer {
  /// Dollars for each recipient, a day.
  double amount = 0;
  /// It is meant for the people below this line. kNoLimit makes it universal.
  double line = kNoLimit;
  /// The share of the poor who are missed, at random.
  double undercoverage = 0;
  /// Recipients who are not poor, for each poor person. They too are drawn at random.
  double leakage = 0;
};

struct Group {
  Curve curve;
  double weight;
};

struct Payout {
  /// The poor and the rest, paid and unpaid. Empty groups are left out.
  std::vector<Group> groups;
  /// As a share of everyone.
  double recipients = 0;
};

Payout pay(std::span<const Point> points, const Transfer& transfer);

/// The share below `line` once it is paid, from the share that was below each level before.
double share_below_once_paid(const Transfer& transfer, double line,
                             const std::function<double(double)>& share_before);

}  // namespace povcast
