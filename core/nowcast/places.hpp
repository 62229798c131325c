#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nowcast/release.hpp"

namespace povcast {

/// A name in lower case without accents or punctuation, so "Côte d’Ivoire" is "cote divoire".
std::string search_key(std::string_view name);

/// The world, the regions, the income groups and then each economy. Empty groups are left out.
std::vector<Place> list_places(std::span<const LinedUpEconomy> economies);

/// Places that someone typing `query` may mean, likeliest first.
std::vector<const Place*> search_places(std::span<const Place> places, std::string_view query);

/// The one place with this code or name. Otherwise throws InputError, with suggestions.
const Place& find_place(std::span<const Place> places, std::string_view query);

}  // namespace povcast
