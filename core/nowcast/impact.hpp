#pragma once

#include <vector>

#include "nowcast/estimate.hpp"

namespace povcast {

/// The change in the number of poor since the year before the scenario starts. The parts sum to it.
struct Split {
  double poor_before = 0;
  double growth = 0;
  double inequality = 0;
  double population = 0;
  double transfer = 0;
};

/// A transfer's cost in the year, in 2021 PPP dollars.
struct Cost {
  double recipients = 0;
  double dollars = 0;
  /// Over the economies whose GDP is known. Missing if there are none.
  double share_of_gdp = kMissing;
};

/// Welfare at some ranks, with and without the scenario.
struct Gain {
  double rank;
  double baseline;
  double scenario;
};

struct Mover {
  const Place* place;
  double baseline_rate;
  double rate;
  double population;
};

/// Growth a head and of the whole economy. A group's is the mean over its people.
struct GrowthYear {
  int year;
  double baseline = 0;
  double baseline_total = 0;
  double scenario = 0;
  double scenario_total = 0;
  /// What growth multiplies welfare by, after the pass-through.
  double baseline_factor = 0;
  double scenario_factor = 0;
};

/// What a scenario does to one place by one year.
struct Impact {
  Estimate baseline;
  Estimate scenario;
  std::optional<Split> split{};
  Cost cost{};
  /// The mean of each tenth of people, with the tenth's upper rank.
  std::vector<Gain> deciles{};
  /// The growth incidence curve against the baseline.
  std::vector<Gain> curve{};
  /// Economies whose number of poor changes, most first. Modelled ones are left out.
  std::vector<Mover> movers{};
  std::vector<GrowthYear> growth{};
};

/// At Detail::kBrief it gives only the estimates, the cost and the growth.
Impact impact(const Release& release, const Scenario& scenario, const Place& place, int year,
              double line, const EstimateOptions& options);

}  // namespace povcast
