#pragma once

#include <string>
#include <vector>

#include "nowcast/economy.hpp"
#include "nowcast/train/sources.hpp"

namespace povcast {

/// An economy while it is being trained, with the facts that the release does not keep.
struct Draft {
  Economy economy;
  /// The IncomeGroup that the year's own figures put it in.
  Yearly income_groups{};
  /// Its currency in CLDR, and the year in which that came into use.
  std::string currency{};
  double currency_since = kMissing;

  IncomeGroup income_group_in(int year) const {
    return static_cast<IncomeGroup>(income_groups[year]);
  }
};

/// The World Bank's economies in order of code, with their names and groups.
std::vector<Draft> read_roster(const Sources& sources);

}  // namespace povcast
