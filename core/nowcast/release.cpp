#include "nowcast/release.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace povcast {

namespace {

void add_once(std::string_view part, std::vector<std::string_view>& parts) {
  if (!std::ranges::contains(parts, part)) parts.push_back(part);
}

}  // namespace

std::vector<std::string_view> Release::parts() const {
  std::vector<std::string_view> all;
  for (const Economy& economy : economies) add_once(part_of(economy), all);
  return all;
}

void Release::require(std::span<const Place* const> wanted, int year) const {
  std::vector<std::string_view> absent;
  for (const Place* place : wanted) {
    for (const size_t member : place->members) {
      if (economies[member].first_year() <= year) continue;
      add_once(part_of(economies[member]), absent);
    }
  }
  if (!absent.empty()) throw PartsNeeded(std::move(absent));
}

}  // namespace povcast
