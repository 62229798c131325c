#include "food/persistence.hpp"

namespace povcast::food {

std::vector<Persistence> persistence_of(Series series, const Country& country) {
  const Month end = (series == Series::kFewsnet ? kPaperLastMonth : kLastMonth) + 1;
  const std::vector<Round> rounds = country.before(end).rounds;
  std::vector<Persistence> rows;
  const auto add = [&](std::string_view variable, auto value_of) {
    std::vector<double> values;
    values.reserve(rounds.size());
    for (const Round& round : rounds) values.push_back(value_of(round));
    rows.push_back({country.code, variable, static_cast<int>(values.size()), autoregression(values),
                    dickey_fuller(values)});
  };
  for (size_t i = 0; i < kPhaseNames.size(); ++i) {
    add(kPhaseNames[i], [&](const Round& round) { return round.shares[i]; });
  }
  for (size_t i = 0; i < kStateNames.size(); ++i) {
    add(kStateNames[i], [&](const Round& round) { return to_states(round.shares)[i]; });
  }
  return rows;
}

}  // namespace povcast::food
