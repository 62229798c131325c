#include "food/country.hpp"

#include <algorithm>
#include <cmath>

namespace povcast::food {

Pressures faded(Pressures pressures, double kept, int months) {
  const double left = std::pow(kept, months);
  for (double& pressure : pressures) pressure *= left;
  return pressures;
}

Country Country::before(Month month) const {
  Country earlier = *this;
  std::erase_if(earlier.rounds, [&](const Round& round) { return round.month >= month; });
  std::erase_if(earlier.projections, [&](const Projection& each) { return each.issued >= month; });
  return earlier;
}

void Country::update(const Country& newer, double pressure_kept) {
  Country updated = before(newer.rounds.front().month);
  for (Round round : newer.rounds) {
    round.push = normal_push[round.month % kMonthsInYear];
    for (const Round& known : rounds) {
      if (known.month > round.month) break;
      round.pressures = faded(known.pressures, pressure_kept, round.month - known.month);
      if (known.month == round.month) round.push = known.push;
    }
    updated.rounds.push_back(round);
  }
  updated.projections.insert(updated.projections.end(), newer.projections.begin(),
                             newer.projections.end());
  *this = std::move(updated);
}

const Projection* Country::projection_for(Month month) const {
  const Projection* latest = nullptr;
  for (const Projection& each : projections) {
    // An analysis overrules what was projected before it.
    const bool is_current = each.issued >= start().month && each.from <= month && month <= each.to;
    if (is_current && is_much_the_same(each.population, start().population)) {
      latest = &each;
    }
  }
  return latest;
}

bool is_much_the_same(double population, double earlier) {
  constexpr double kMostChange = 0.2;
  return std::abs(population / earlier - 1) <= kMostChange;
}

Country& country_entry(std::vector<Country>& countries, std::string_view code) {
  const auto found = std::ranges::lower_bound(countries, code, {}, &Country::code);
  if (found != countries.end() && found->code == code) return *found;
  return *countries.insert(found, Country{std::string(code), std::string(code)});
}

bool is_in_paper(std::string_view code) {
  constexpr std::array<std::string_view, 15> kCodes{"AFG", "ETH", "GTM", "HTI", "KEN",
                                                    "MLI", "MOZ", "MWI", "NER", "NGA",
                                                    "SOM", "SSD", "TCD", "UGA", "ZWE"};
  return std::ranges::binary_search(kCodes, code);
}

}  // namespace povcast::food
