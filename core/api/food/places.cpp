#include "api/food/places.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/places.hpp"

namespace povcast::food {
namespace {

Place place_named(std::string_view code, std::string_view name, PlaceKind kind) {
  return {std::string(code), std::string(name), kind, {}, {search_key(code), search_key(name)}};
}

std::vector<Place> places_of(const std::vector<Country>& countries) {
  std::vector<Place> places{place_named("WLD", "World", PlaceKind::kWorld)};
  for (size_t i = 0; i < kRegionCodes.size(); ++i) {
    places.push_back(place_named(kRegionCodes[i], kRegionNames[i], PlaceKind::kRegion));
  }
  for (size_t i = 0; i < countries.size(); ++i) {
    const Country& country = countries[i];
    Place own = place_named(country.code, country.name, PlaceKind::kEconomy);
    for (size_t first = 0; first < country.aliases.size();) {
      const size_t end = std::min(country.aliases.find('|', first), country.aliases.size());
      own.keys.push_back(search_key(country.aliases.substr(first, end - first)));
      first = end + 1;
    }
    own.members.push_back(i);
    for (Place& group : places) {
      if (group.code == "WLD" || group.code == country.region) group.members.push_back(i);
    }
    places.push_back(std::move(own));
  }
  std::erase_if(places, [](const Place& place) { return place.members.empty(); });
  return places;
}

const Place& find_in_series(const std::vector<Place>& places, std::string_view name,
                            Series series) {
  try {
    return find_place(places, name);
  } catch (const InputError& error) {
    throw InputError("place", join({"Only the countries of the ", name_of(series),
                                    " series can be simulated. ", error.what()}));
  }
}

}  // namespace

std::vector<Country> countries_in(std::span<const std::string_view> names,
                                  std::vector<Country> countries, Series series) {
  if (names.empty()) return countries;
  const std::vector<Place> places = places_of(countries);
  std::vector<Country> found;
  std::vector<bool> is_found(countries.size());
  for (const std::string_view name : names) {
    for (const size_t member : find_in_series(places, name, series).members) {
      if (!is_found[member]) found.push_back(std::move(countries[member]));
      is_found[member] = true;
    }
  }
  return found;
}

}  // namespace povcast::food
