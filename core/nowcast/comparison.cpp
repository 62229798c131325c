#include "nowcast/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {
namespace {

void set_ranges(const DoubtSum& doubts, Difference& difference) {
  const auto around = [&](Reach reach) {
    return Interval{std::max(-1.0, difference.value - reach.down),
                    std::min(1.0, difference.value + reach.up)};
  };
  const Doubt doubt = doubts.total();
  difference.outer = around(doubt.outer);
  difference.inner = around(doubt.inner);
}

bool are_alike(const Lineup& one, const Lineup& other) {
  for (const Survey* mine : std::span(one.surveys).first(one.size)) {
    for (const Survey* theirs : std::span(other.surveys).first(other.size)) {
      if (mine == nullptr || theirs == nullptr) return mine == theirs;
      if (mine->level == theirs->level && !mine->is_comparable_with(*theirs)) return false;
    }
  }
  return true;
}

/// Errors build up year on year, so the nearer year's is a part of the farther one's.
double correlation(const Lineup& one, const Lineup& other, double shift, double other_shift) {
  if (one.route != other.route || one.surveys != other.surveys || shift * other_shift == 0)
    return 0;
  const double nested = std::min(shift, other_shift) / std::max(shift, other_shift);
  // Between two surveys, or under the model, years with errors of one size still differ.
  const bool is_carried = one.route == Route::kCarriedForward || one.route == Route::kCarriedBack;
  constexpr double kMostOtherwise = 0.9;
  return is_carried ? nested : std::min(nested, kMostOtherwise);
}

Reach reach_of_difference(Reach plus, Reach minus, double correlation) {
  // The shared error moves both the same way; the rest moves them apart.
  const auto end = [&](double own, double same_way, double apart) {
    return std::sqrt(correlation * (own - same_way) * (own - same_way) +
                     (1 - correlation) * (own * own + apart * apart));
  };
  return {end(plus.down, minus.down, minus.up), end(plus.up, minus.up, minus.down)};
}

Reach times(double factor, Reach reach) { return {factor * reach.down, factor * reach.up}; }

}  // namespace

Difference between_places(Snapshot& snapshot, const Place& place, const Place& other, double line) {
  const Release& release = snapshot.release();
  std::vector<double> weights(release.economies.size());
  for (const auto& [side, sign] : {std::pair{&place, 1}, std::pair{&other, -1}}) {
    const double everyone = snapshot.population(*side);
    for (const size_t member : side->members) {
      weights[member] += sign * snapshot.situation(member).population / everyone;
    }
  }
  Difference difference{0};
  DoubtSum doubts(release.ranges);
  for (size_t member = 0; member < weights.size(); ++member) {
    if (weights[member] == 0) continue;
    const Reading& reading = snapshot.reading(member, line);
    difference.value += weights[member] * reading.poverty.rate;
    doubts.add(weights[member], release.economies[member].region, reading.doubt,
               snapshot.situation(member).forecast_share);
  }
  if (snapshot.has_ranges()) set_ranges(doubts, difference);
  const LinedUpEconomy* first = release.economy_of(place);
  const LinedUpEconomy* second = release.economy_of(other);
  difference.is_unlike = first != nullptr && second != nullptr &&
                         first->in(snapshot.year()).type != second->in(snapshot.year()).type;
  return difference;
}

Difference between_years(Snapshot& earlier, Snapshot& later, const Place& place, double line) {
  const Release& release = later.release();
  Difference difference{later.rate(place, line) - earlier.rate(place, line)};
  DoubtSum doubts(release.ranges);
  const double people_then = earlier.population(place);
  const double people_now = later.population(place);
  for (const size_t member : place.members) {
    const LinedUpEconomy& economy = release.economies[member];
    const Lineup& lineup_then = economy.in(earlier.year());
    const Lineup& lineup_now = economy.in(later.year());
    const Situation& then = earlier.situation(member);
    const Situation& now = later.situation(member);
    const double shared = correlation(lineup_then, lineup_now, then.error.shift, now.error.shift);
    const auto reach = [&](Reach Doubt::* range) {
      return reach_of_difference(
          times(now.population / people_now, later.reading(member, line).doubt.*range),
          times(then.population / people_then, earlier.reading(member, line).doubt.*range), shared);
    };
    doubts.add(1, economy.region, {reach(&Doubt::inner), reach(&Doubt::outer)},
               std::max(then.forecast_share, now.forecast_share));
    difference.is_unlike = difference.is_unlike || !are_alike(lineup_then, lineup_now);
  }
  if (earlier.has_ranges() && later.has_ranges()) set_ranges(doubts, difference);
  return difference;
}

}  // namespace povcast
