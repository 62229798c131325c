#pragma once

#include <span>
#include <vector>

#include "base/table.hpp"
#include "food/country.hpp"

namespace povcast::food {

/// Fits and tests one series, and gives the tables of its file. The sources are `periods` or
/// `districts`, the drivers, and `territories` and `class_by_year` for names and regions.
std::vector<Table> train(Series series, std::span<const Table> sources);

}  // namespace povcast::food
