#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nowcast/release.hpp"
#include "welfare/incidence.hpp"
#include "welfare/parametric.hpp"
#include "welfare/transfer.hpp"

namespace povcast {

struct GrowthRule {
  enum class Kind : uint8_t {
    kConstant,
    kOffset,  ///< added to the forecast
    kPath,    ///< a rate for each year from the start; then the forecast resumes
  };

  Kind kind;
  std::vector<double> rates;
  /// The rates are for the whole economy, not a head.
  bool of_total = false;
};

/// GDP ends the year this share above or below where it would have been.
struct Shock {
  double size;
  int year;
  /// It is made up in equal steps over this many years. 0 is never.
  int recovery_years = 0;
};

/// Whatever is left empty follows the baseline.
struct Assumptions {
  std::optional<GrowthRule> growth{};
  std::optional<Shock> shock{};
  std::optional<double> pass_through{};
  /// The Gini is multiplied by 1 + this, each year.
  std::optional<double> gini_change{};
  std::optional<Incidence> incidence{};
  std::optional<Shape> shape{};
  std::optional<Transfer> transfer{};
};

struct Layer {
  std::vector<const Place*> places;
  Assumptions assumptions;
};

/// Where layers cover the same economy, the later one wins, assumption by assumption.
struct Scenario {
  /// The first year that differs from the baseline.
  int from = kLastYear + 1;
  std::vector<Layer> layers{};
};

/// A scenario as it applies to one economy.
class Plan {
 public:
  Plan(const Economy& economy, int from) : economy_(&economy), from_(from) {}

  void overlay(const Assumptions& more);
  const Assumptions& assumptions() const { return assumptions_; }

  /// 1 in the first year, and 0 or less before it.
  int years_run(int year) const { return year - from_ + 1; }

  /// Real growth a head.
  double growth(int year) const;

  /// What that growth multiplies welfare by.
  double factor(int year, double usual_pass_through) const;

  /// Welfare as a multiple of the baseline's, from growth alone.
  double welfare_ratio(int year, double usual_pass_through) const;

  /// GDP a head as a multiple of the baseline's.
  double gdp_ratio(int year) const;

  /// The last year up to `year` whose growth rests on the forecast.
  int last_forecast_used(int year) const;

 private:
  double growth_without_shock(int year) const;

  const Economy* economy_;
  int from_;
  Assumptions assumptions_;
};

/// One for each of the release's economies.
std::vector<Plan> make_plans(const Release& release, const Scenario& scenario);

}  // namespace povcast
