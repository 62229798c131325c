#pragma once

#include <vector>

#include "nowcast/economy.hpp"

namespace povcast {

/// A survey, and the one of the same welfare type before it.
struct Spell {
  const Economy* economy;
  const Survey* earlier;
  const Survey* later;

  double age() const { return later->time - earlier->time; }
  /// The earlier survey, carried to the later one's date.
  std::array<Component, 1> carried(double pass_through) const;
};

/// The spells from 1981 on between the surveys that stand for the nation, in order of the later
/// survey.
std::vector<Spell> spells_of(const Economy& economy);

}  // namespace povcast
