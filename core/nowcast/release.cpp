#include "nowcast/release.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace povcast {

void Release::require(std::span<const Place* const> wanted, int year) const {
  std::vector<std::string_view> absent;
  for (const Place* place : wanted) {
    for (const size_t member : place->members) {
      if (economies[member].first_year() <= year) continue;
      const std::string_view region = kRegionCodes[economies[member].region];
      if (std::ranges::find(absent, region) == absent.end()) absent.push_back(region);
    }
  }
  if (!absent.empty()) throw PartsNeeded(std::move(absent));
}

}  // namespace povcast
