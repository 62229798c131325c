#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "food/country.hpp"

namespace povcast::food {

/// The countries that these codes or names stand for, each once. The world and the regions stand
/// for those of their countries that are in the series, and no place at all for every country.
std::vector<Country> countries_in(std::span<const std::string_view> names,
                                  std::vector<Country> countries, Series series);

}  // namespace povcast::food
