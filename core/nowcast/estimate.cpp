#include "nowcast/estimate.hpp"

#include <algorithm>
#include <utility>

namespace povcast {
namespace {

Basis basis_of(Route route, bool is_changed, int year, int this_year) {
  if (is_changed && route != Route::kModel) return Basis::kProjected;
  switch (route) {
    case Route::kSurvey:
      return Basis::kSurvey;
    case Route::kCommonMean:
    case Route::kBothCarried:
      return Basis::kInterpolated;
    case Route::kCarriedForward:
      return year <= this_year ? Basis::kNowcast : Basis::kProjected;
    case Route::kCarriedBack:
      return Basis::kProjected;
    case Route::kModel:
      break;
  }
  return Basis::kModelled;
}

/// Societal poverty in a group is counted at each economy's own line.
double societal_rate(Snapshot& snapshot, const Place& group) {
  double poor = 0;
  for (const size_t member : group.members) {
    const Situation& now = snapshot.situation(member);
    const Distribution people = now.people.distribution();
    poor += now.population * share_below(people, societal_line(quantile(people, 0.5)));
  }
  return poor / snapshot.population(group);
}

/// An economy's years lie together in memory and share surveys, so reading a run of them at once
/// saves most of the waits for memory.
constexpr size_t kYearsAtOnce = 6;

void read_members(std::span<Snapshot> snapshots, const Place& place, double line) {
  for (const size_t member : place.members) {
    for (Snapshot& snapshot : snapshots) snapshot.reading(member, line);
  }
}

}  // namespace

FullMeasures full_measures(Distribution people, double line) {
  const double societal = societal_line(quantile(people, 0.5));
  return {watts_index(people, line),     mean_log_deviation(people),
          prosperity_gap(people),        societal,
          share_below(people, societal), decile_shares(people)};
}

Estimate estimate(Snapshot& snapshot, const Place& place, double line,
                  const EstimateOptions& options) {
  const Release& release = snapshot.release();
  Estimate row{&place, snapshot.year(), line};
  row.population = snapshot.population(place);
  DoubtSum doubts(release.ranges);
  std::array<double, kBasisNames.size()> by_basis{};
  const auto share_on = [&](Basis basis) -> double& { return by_basis[std::to_underlying(basis)]; };
  for (const size_t member : place.members) {
    const LinedUpEconomy& economy = release.economies[member];
    const Situation& now = snapshot.situation(member);
    const Reading& reading = snapshot.reading(member, line);
    const double weight = now.population / row.population;
    row.poverty.add(weight, reading.poverty);
    row.mean += weight * now.mean;
    doubts.add(weight, economy.region, reading.doubt, now.forecast_share);
    share_on(basis_of(economy.in(row.year).route, now.is_changed, row.year, options.this_year)) +=
        weight;
    if (economy.in(row.year).is_recent) row.coverage += weight;
  }
  row.poverty = row.poverty.bounded();
  row.coverage = std::min(row.coverage, 1.0);
  row.modelled_share = share_on(Basis::kModelled);
  if (const LinedUpEconomy* economy = release.economy_of(place)) {
    row.lineup = &economy->in(row.year);
  } else {
    // No one survey covers a group.
    share_on(Basis::kInterpolated) += std::exchange(share_on(Basis::kSurvey), 0);
  }
  row.basis = static_cast<Basis>(std::ranges::max_element(by_basis) - by_basis.begin());
  if (snapshot.has_ranges()) {
    const Doubt doubt = doubts.total();
    row.outer = range_around(row.poverty.rate, doubt.outer);
    row.inner = range_around(row.poverty.rate, doubt.inner);
  }
  if (options.detail == Detail::kBrief) return row;
  const std::vector<Component> everyone = snapshot.pooled(place);
  row.spread = spread(everyone);
  if (options.detail != Detail::kFull) return row;
  row.full = full_measures(everyone, line);
  if (place.kind != PlaceKind::kEconomy) {
    row.full.societal_line = kMissing;
    row.full.societal_rate = societal_rate(snapshot, place);
  }
  return row;
}

std::vector<Estimate> nowcast(const Release& release, const Scenario& scenario,
                              std::span<const Place* const> places, std::span<const int> years,
                              std::span<const double> lines, const EstimateOptions& options) {
  release.require(places, std::ranges::min(years));
  const std::vector<Plan> plans = make_plans(release, scenario);
  std::vector<Estimate> rows(places.size() * years.size() * lines.size());
  for (size_t first = 0; first < years.size(); first += kYearsAtOnce) {
    std::vector<Snapshot> snapshots;
    for (const int year : years.subspan(first, std::min(kYearsAtOnce, years.size() - first))) {
      snapshots.emplace_back(release, plans, year);
    }
    for (size_t line = 0; line < lines.size(); ++line) {
      for (size_t place = 0; place < places.size(); ++place) {
        read_members(snapshots, *places[place], lines[line]);
        for (size_t year = 0; year < snapshots.size(); ++year) {
          rows[(place * years.size() + first + year) * lines.size() + line] =
              estimate(snapshots[year], *places[place], lines[line], options);
        }
      }
    }
  }
  return rows;
}

}  // namespace povcast
