#pragma once

#include <string_view>
#include <vector>

#include "food/country.hpp"
#include "food/unit_root.hpp"

namespace povcast::food {

/// A row of the paper's table 6.
struct Persistence {
  std::string_view code;
  /// A phase's name, or a state's.
  std::string_view variable;
  int rounds;
  TestResult slope;
  TestResult unit_root;
};

/// A row for each share and each state. FEWS NET's sample is the paper's, to February 2019.
std::vector<Persistence> persistence_of(Series series, const Country& country);

}  // namespace povcast::food
