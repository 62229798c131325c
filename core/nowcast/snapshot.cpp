#include "nowcast/snapshot.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {
namespace {

/// The squared 90% error in log GDP from the forecasts for the years up to `year`.
double forecast_variance(const Release& release, int year) {
  if (year <= release.last_measured_year) return 0;
  const std::vector<double>& errors = release.ranges.forecast_errors;
  const double error =
      errors[std::min<size_t>(year - release.last_measured_year, errors.size()) - 1];
  return error * error;
}

void size_error(const Release& release, const Lineup& lineup, int last_forecast_used,
                Situation& situation) {
  const Survey* survey = lineup.first_survey();
  situation.error = survey == nullptr ? release.ranges.modelled
                                      : release.ranges.law_for(lineup.type).at(lineup.age);
  if (survey != nullptr && lineup.route != Route::kCarriedForward) return;
  const double already_seen =
      survey == nullptr ? 0 : forecast_variance(release, static_cast<int>(survey->time));
  const double share = pass_through(lineup.type);
  const double forecast =
      share * share * (forecast_variance(release, last_forecast_used) - already_seen);
  if (forecast <= 0) return;
  const double variance = situation.error.shift * situation.error.shift + forecast;
  situation.error.shift = std::sqrt(variance);
  situation.forecast_share = forecast / variance;
}

}  // namespace

Snapshot::Snapshot(const Release& release, std::span<const Plan> plans, int year)
    : release_(release), plans_(plans), year_(year), slots_(release.economies.size()) {}

Situation Snapshot::work_out(size_t index) const {
  const LinedUpEconomy& economy = release_.economies[index];
  const Lineup& lineup = economy.in(year_);
  const Plan& plan = plans_[index];
  Situation situation{People(lineup.people()), economy.population[year_]};
  if (const int years = plan.years_run(year_); years > 0) {
    situation.people.grow(plan.welfare_ratio(year_, pass_through(lineup.type)));
    situation.people.reshape(plan.assumptions(), years, economy.name);
    if (const std::optional<Transfer>& transfer = plan.assumptions().transfer;
        transfer && transfer->amount > 0) {
      situation.unpaid = std::make_unique<People>(std::move(situation.people));
      situation.people = People(situation.unpaid->distribution());

      situation.recipients = situation.population * situation.people.receive(*transfer);
    }
  }
  const Distribution people = situation.people.distribution();
  situation.is_changed = people.data() != lineup.people().data();
  situation.mean = situation.is_changed ? mean(people) : lineup.mean;
  if (has_ranges()) size_error(release_, lineup, plan.last_forecast_used(year_), situation);
  return situation;
}

const Situation& Snapshot::situation(size_t economy) {
  std::optional<Situation>& held = slots_[economy].situation;
  if (!held) held = work_out(economy);
  return *held;
}

const Reading& Snapshot::reading(size_t economy, double line) {
  Slot& slot = slots_[economy];
  if (slot.line != line) {
    const Situation& now = situation(economy);
    const Distribution people = now.people.distribution();
    const Poverty measured = poverty(people, line);
    const double inner_ratio = release_.ranges.inner_ratio;
    slot.reading = {
        measured, now.unpaid
                      ? doubt_once_paid(now.unpaid->distribution(),
                                        plans_[economy].assumptions().transfer.value_or(Transfer{}),
                                        line, now.error, inner_ratio)
                      : doubt_about(people, line, measured.rate, now.error, inner_ratio)};
    slot.line = line;
  }
  return slot.reading;
}

double Snapshot::population(const Place& place) const {
  double total = 0;
  for (const size_t member : place.members) total += release_.economies[member].population[year_];
  return total;
}

std::vector<Component> Snapshot::pooled(const Place& place) {
  const double everyone = population(place);
  std::vector<Component> components;
  components.reserve(2 * place.members.size());
  for (const size_t member : place.members) {
    const Situation& now = situation(member);
    for (Component component : now.people.distribution()) {
      component.weight *= now.population / everyone;
      components.push_back(component);
    }
  }
  return components;
}

double Snapshot::rate(const Place& place, double line) { return share_below(pooled(place), line); }

}  // namespace povcast
