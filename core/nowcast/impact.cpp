#include "nowcast/impact.hpp"

#include <algorithm>
#include <cmath>

#include "nowcast/growth_index.hpp"
#include "nowcast/money.hpp"
#include "nowcast/working.hpp"

namespace povcast {
namespace {

/// Shapley's split: each factor's effect, averaged over the orders in which the three could change.
void add_split(const LinedUpEconomy& economy, const Plan& plan, int start, int year, double line,
               double final_rate, Split& split) {
  // rates[grown][reshaped]
  std::array<std::array<double, 2>, 2> rates{};
  for (const size_t grown : {0, 1}) {
    const Lineup& lineup = economy.in(grown == 1 ? year : start);
    People people(lineup.people());
    if (grown == 1) people.grow(plan.welfare_ratio(year, pass_through(lineup.type)));
    rates[grown][0] = share_below(people.distribution(), line);
    people.reshape(plan.assumptions(), plan.years_run(year), economy.name);
    rates[grown][1] = share_below(people.distribution(), line);
  }
  const double before = economy.population[start];
  const double after = economy.population[year];
  const double early = before / 3 + after / 6;
  const double late = before / 6 + after / 3;
  split.poor_before += before * rates[0][0];
  split.growth += early * (rates[1][0] - rates[0][0]) + late * (rates[1][1] - rates[0][1]);
  split.inequality += early * (rates[0][1] - rates[0][0]) + late * (rates[1][1] - rates[1][0]);
  split.population +=
      (after - before) * ((rates[0][0] + rates[1][1]) / 3 + (rates[1][0] + rates[0][1]) / 6);
  if (plan.assumptions().transfer) split.transfer += after * (final_rate - rates[1][1]);
}

Cost cost_of(Snapshot& snapshot, std::span<const Plan> plans, const Place& place) {
  const Release& release = snapshot.release();
  const int year = snapshot.year();
  Cost cost;
  double gdp = 0;
  double dollars_with_gdp = 0;
  for (const size_t member : place.members) {
    const Situation& now = snapshot.situation(member);
    const double amount = plans[member].assumptions().transfer.value_or(Transfer{}).amount;
    const double dollars = now.recipients * amount * days_in(Period::kYear);
    cost.recipients += now.recipients;
    cost.dollars += dollars;
    const Economy& economy = release.economies[member];
    // Earlier growth may be of household spending, which would not give GDP.
    if (!is_known(economy.gdp) || year < release.last_measured_year) continue;
    gdp += now.population * economy.gdp * plans[member].gdp_ratio(year) *
           GrowthIndex(economy.growth, 1).factor(release.last_measured_year, year);
    dollars_with_gdp += dollars;
  }
  if (gdp > 0) cost.share_of_gdp = dollars_with_gdp / gdp;
  return cost;
}

void add_gains(Distribution baseline, Distribution scenario, Impact& result) {
  const std::array<double, 10> before = decile_shares(baseline);
  const std::array<double, 10> after = decile_shares(scenario);
  for (size_t i = 0; i < before.size(); ++i) {
    result.deciles.push_back({static_cast<double>(i + 1) / 10,
                              10 * before[i] * result.baseline.mean,
                              10 * after[i] * result.scenario.mean});
  }
  for (const double percent : {2, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 98}) {
    const double rank = percent / 100;
    result.curve.push_back({rank, quantile(baseline, rank), quantile(scenario, rank)});
  }
}

std::vector<Mover> movers_in(Snapshot& baseline, Snapshot& scenario, const Place& place,
                             double line) {
  const Release& release = baseline.release();
  const size_t first_economy = release.places.size() - release.economies.size();
  std::vector<Mover> movers;
  for (const size_t member : place.members) {
    const Mover mover{
        &release.places[first_economy + member], baseline.reading(member, line).poverty.rate,
        scenario.reading(member, line).poverty.rate, baseline.situation(member).population};
    const bool is_modelled = release.economies[member].in(baseline.year()).route == Route::kModel;
    if (mover.rate != mover.baseline_rate && !is_modelled) movers.push_back(mover);
  }
  std::ranges::stable_sort(movers, {}, [](const Mover& mover) {
    return -std::abs(mover.rate - mover.baseline_rate) * mover.population;
  });
  return movers;
}

GrowthYear growth_in(const Release& release, std::span<const Plan> plans, const Place& place,
                     int year) {
  double everyone = 0;
  for (const size_t member : place.members) everyone += release.economies[member].population[year];
  GrowthYear row{year};
  for (const size_t member : place.members) {
    const LinedUpEconomy& economy = release.economies[member];
    const double usual = pass_through(economy.in(year).type);
    const double weight = economy.population[year] / everyone;
    const double assumed = plans[member].growth(year);
    row.baseline += weight * economy.growth[year];
    row.baseline_total += weight * total_growth(economy, year, economy.growth[year]);
    row.scenario += weight * assumed;
    row.baseline_factor += weight * (1 + usual * economy.growth[year]);
    row.scenario_factor += weight * plans[member].factor(year, usual);
    row.scenario_total += weight * total_growth(economy, year, assumed);
  }
  return row;
}

}  // namespace

Impact impact(const Release& release, const Scenario& scenario, const Place& place, int year,
              double line, const EstimateOptions& options) {
  const int start = std::min(scenario.from - 1, year);
  release.require(std::array{&place}, start);
  const std::vector<Plan> usual_plans = make_plans(release, {});
  const std::vector<Plan> plans = make_plans(release, scenario);
  Snapshot usual(release, usual_plans, year);
  Snapshot changed(release, plans, year);
  Impact result{estimate(usual, place, line, options), estimate(changed, place, line, options)};
  result.cost = cost_of(changed, plans, place);
  for (int step = start + 1; step <= year; ++step) {
    result.growth.push_back(growth_in(release, plans, place, step));
  }
  if (options.detail == Detail::kBrief) return result;
  Split& split = result.split.emplace();
  for (const size_t member : place.members) {
    add_split(release.economies[member], (start < year ? plans : usual_plans)[member], start, year,
              line, changed.reading(member, line).poverty.rate, split);
  }
  add_gains(usual.pooled(place), changed.pooled(place), result);
  result.movers = movers_in(usual, changed, place, line);
  return result;
}

}  // namespace povcast
