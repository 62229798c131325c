#include "nowcast/places.hpp"

#include <algorithm>
#include <limits>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

/// The plain letters for U+00C0 to U+00FF, which UTF-8 writes as C3 80 to C3 BF.
constexpr std::string_view kPlainLetters =
    "aaaaaaaceeeeiiiidnooooo ouuuuy saaaaaaaceeeeiiiidnooooo ouuuuy y";

std::string plain_letters(std::string_view name) {
  std::string plain;
  unsigned char previous = 0;
  for (const unsigned char byte : name) {
    if (previous == 0xC3) {
      plain += kPlainLetters[byte & 0x3FU];
    } else if (byte >= 'A' && byte <= 'Z') {
      plain += static_cast<char>(byte - 'A' + 'a');
    } else if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      plain += static_cast<char>(byte);
    } else if ((byte < 0x80 && byte != '\'' && byte != '.') || (previous == 0xC2 && byte == 0xA0)) {
      plain += ' ';
    }
    previous = byte;
  }
  return plain;
}

Place make_place(std::string_view code, std::string_view name, PlaceKind kind) {
  return {std::string(code), std::string(name), kind, {}, {search_key(code), search_key(name)}};
}

constexpr size_t kNoMatch = std::numeric_limits<size_t>::max();

/// 0 for the same text, and larger the less alike they are.
size_t mismatch(const std::string& typed, const std::string& key) {
  if (key == typed) return 0;
  if (key.starts_with(typed)) return 1;
  if (key.contains(" " + typed)) return 2;
  constexpr size_t kLettersPerSlip = 4;
  const size_t allowed = std::min<size_t>((typed.size() + 1) / kLettersPerSlip, 3);
  if (key.size() + allowed < typed.size() || key.size() > typed.size() + allowed) return kNoMatch;
  const size_t slips = edit_distance(typed, key);
  return slips <= allowed ? 2 + slips : kNoMatch;
}

}  // namespace

std::string search_key(std::string_view name) {
  const std::string plain = plain_letters(name);
  std::string key;
  for (size_t start = 0; start < plain.size();) {
    const size_t end = std::min(plain.find(' ', start), plain.size());
    const std::string_view word = std::string_view(plain).substr(start, end - start);
    start = end + 1;
    // "And" and "the" come and go in names, but AND is Andorra.
    if (word.empty() || (word != plain && (word == "and" || word == "the"))) continue;
    if (!key.empty()) key += ' ';
    key += word == "saint" ? "st" : word;
  }
  return key;
}

std::vector<Place> list_places(std::span<const LinedUpEconomy> economies) {
  std::vector<Place> places{make_place("WLD", "World", PlaceKind::kWorld)};
  for (size_t i = 0; i < kRegionCodes.size(); ++i) {
    places.push_back(make_place(kRegionCodes[i], kRegionNames[i], PlaceKind::kRegion));
  }
  const size_t first_group = places.size();
  for (size_t i = 0; i < kIncomeGroupCodes.size(); ++i) {
    places.push_back(
        make_place(kIncomeGroupCodes[i], kIncomeGroupNames[i], PlaceKind::kIncomeGroup));
  }
  for (size_t i = 0; i < economies.size(); ++i) {
    const Economy& economy = economies[i];
    Place& own = places.emplace_back(make_place(economy.code, economy.name, PlaceKind::kEconomy));
    for (const std::string& alias : economy.aliases) own.keys.push_back(search_key(alias));
    own.members.push_back(i);
    places[0].members.push_back(i);
    places[1 + economy.region].members.push_back(i);
    places[first_group + static_cast<size_t>(economy.income_group)].members.push_back(i);
  }
  std::erase_if(places, [](const Place& place) { return place.members.empty(); });
  return places;
}

std::vector<const Place*> search_places(std::span<const Place> places, std::string_view query) {
  const std::string typed = search_key(query);
  if (typed.empty()) return {};
  constexpr size_t kLevels = 6;
  std::array<std::vector<const Place*>, kLevels> by_mismatch;
  for (const Place& place : places) {
    size_t best = kNoMatch;
    for (const std::string& key : place.keys) best = std::min(best, mismatch(typed, key));
    if (best != kNoMatch) by_mismatch[best].push_back(&place);
  }
  constexpr size_t kFirstGuess = 3;
  std::vector<const Place*> found;
  for (size_t level = 0; level < kLevels && (level < kFirstGuess || found.empty()); ++level) {
    found.insert(found.end(), by_mismatch[level].begin(), by_mismatch[level].end());
  }
  return found;
}

const Place& find_place(std::span<const Place> places, std::string_view query) {
  if (const auto coded = std::ranges::find(places, query, &Place::code); coded != places.end()) {
    return *coded;
  }
  const std::string typed = search_key(query);
  std::vector<const Place*> exact;
  for (const Place& place : places) {
    if (std::ranges::contains(place.keys, typed)) exact.push_back(&place);
  }
  if (exact.size() == 1) return *exact.front();

  constexpr size_t kMostSuggestions = 4;
  std::vector<std::string> labels;
  for (const Place* place : search_places(places, query)) {
    if (labels.size() < kMostSuggestions)
      labels.push_back(join({place->name, " (", place->code, ")"}));
  }
  const std::vector<std::string_view> choices(labels.begin(), labels.end());
  const std::string remedy = choices.empty()
                                 ? "Give a name or a World Bank code, such as Nigeria or NGA."
                                 : join({"Did you mean ", either_of(choices), "?"});
  const char* problem = exact.empty() ? "There is no place " : "More than one place is called ";
  throw InputError("place", join({problem, in_quotes(query), ". ", remedy}));
}

}  // namespace povcast
