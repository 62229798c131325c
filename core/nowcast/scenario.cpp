#include "nowcast/scenario.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {
namespace {

double ruled_growth(const GrowthRule& rule, size_t step, double forecast,
                    double population_growth) {
  const double heads = rule.of_total ? 1 + population_growth : 1;
  if (rule.kind == GrowthRule::Kind::kOffset) return forecast + rule.rates.front() / heads;
  if (rule.kind == GrowthRule::Kind::kPath && step >= rule.rates.size()) return forecast;
  const double rate = rule.rates[rule.kind == GrowthRule::Kind::kPath ? step : 0];
  return rule.of_total ? (1 + rate) / heads - 1 : rate;
}

bool is_recovering(const Shock& shock, int year) {
  return year > shock.year && year <= shock.year + shock.recovery_years;
}

/// What the shock adds to this year's growth, as a share of GDP.
double shock_in(const Shock& shock, int year) {
  if (year == shock.year) return shock.size;
  if (!is_recovering(shock, year)) return 0;
  return std::pow(1 + shock.size, -1.0 / shock.recovery_years) - 1;
}

}  // namespace

void Plan::overlay(const Assumptions& more) {
  const auto take = [&](auto member) {
    if (more.*member) assumptions_.*member = more.*member;
  };
  take(&Assumptions::growth);
  take(&Assumptions::shock);
  take(&Assumptions::pass_through);
  take(&Assumptions::gini_change);
  take(&Assumptions::incidence);
  take(&Assumptions::shape);
  take(&Assumptions::transfer);
}

double Plan::growth_without_shock(int year) const {
  const double forecast = economy_->growth[year];
  if (year < from_ || !assumptions_.growth) return forecast;
  return ruled_growth(*assumptions_.growth, year - from_, forecast,
                      economy_->population.growth(year));
}

double Plan::growth(int year) const {
  double rate = growth_without_shock(year);

  if (assumptions_.shock) rate += (1 + rate) * shock_in(*assumptions_.shock, year);
  // Assumptions that each make sense can add up to more than the whole economy.
  constexpr double kWorstCollapse = -0.99;
  return std::max(rate, kWorstCollapse);
}

double Plan::factor(int year, double usual_pass_through) const {
  const auto passed = [&](double rate) {
    // Keeps welfare positive under a collapse passed through more than in full.
    constexpr double kLeastFactor = 0.01;
    return std::max(kLeastFactor,
                    1 + assumptions_.pass_through.value_or(usual_pass_through) * rate);
  };
  const std::optional<Shock>& shock = assumptions_.shock;
  if (!shock || !is_recovering(*shock, year)) return passed(growth(year));
  // A rebound passed through like any growth would give back more than the shock took.
  const double hit = passed(growth(shock->year)) / passed(growth_without_shock(shock->year));
  return passed(growth_without_shock(year)) * std::pow(hit, -1.0 / shock->recovery_years);
}

double Plan::welfare_ratio(int year, double usual_pass_through) const {
  if (!assumptions_.growth && !assumptions_.shock && !assumptions_.pass_through) return 1;
  double ratio = 1;
  for (int step = from_; step <= year; ++step) {
    ratio *= factor(step, usual_pass_through) / (1 + usual_pass_through * economy_->growth[step]);
  }
  return ratio;
}

double Plan::gdp_ratio(int year) const {
  double ratio = 1;
  for (int step = from_; step <= year; ++step)
    ratio *= (1 + growth(step)) / (1 + economy_->growth[step]);
  return ratio;
}

int Plan::last_forecast_used(int year) const {
  const bool is_fixed =
      assumptions_.growth && assumptions_.growth->kind == GrowthRule::Kind::kConstant;
  return is_fixed ? std::min(year, from_ - 1) : year;
}

std::vector<Plan> make_plans(const Release& release, const Scenario& scenario) {
  std::vector<Plan> plans;
  plans.reserve(release.economies.size());
  for (const Economy& economy : release.economies) plans.emplace_back(economy, scenario.from);
  for (const Layer& layer : scenario.layers) {
    for (const Place* place : layer.places) {
      for (const size_t member : place->members) plans[member].overlay(layer.assumptions);
    }
  }
  return plans;
}

}  // namespace povcast
