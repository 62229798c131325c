#include "nowcast/spells.hpp"

#include "nowcast/growth_index.hpp"

namespace povcast {

std::array<Component, 1> Spell::carried(double pass_through) const {
  const GrowthIndex index(economy->growth, pass_through);
  return {Component{&earlier->curve, 1, index.factor(earlier->time, later->time)}};
}

std::vector<Spell> spells_of(const Economy& economy) {
  const Level level = economy.representative_level();
  std::array<const Survey*, 2> latest{};
  std::vector<Spell> spells;
  for (const Survey& survey : economy.surveys) {
    if (survey.level != level) continue;
    const Survey*& earlier = latest[static_cast<size_t>(survey.type)];
    if (earlier != nullptr && earlier->time >= kFirstYear)
      spells.push_back({&economy, earlier, &survey});
    earlier = &survey;
  }
  return spells;
}

}  // namespace povcast
