#pragma once

#include <span>
#include <vector>

#include "food/process.hpp"

namespace povcast::food {

struct Shock {
  Driver driver;
  /// Prices: the whole rise, spread over the shock's length, which is not reversed. Rainfall: the
  /// change in each month, so below zero. Conflict: the rise in each month's deaths.
  double size;
  /// The first month, where 1 is the month after the start.
  int start = 1;
  int length = 6;
};

/// Throws InputError unless the size is one that makes things worse.
double check_shock_size(Driver driver, double size);

/// What the shocks add to the pressures in each of the next `months` months.
std::vector<Pressures> shock_pressures(std::span<const Shock> shocks, double kept, int months);

}  // namespace povcast::food
