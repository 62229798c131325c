#pragma once

#include <cmath>
#include <utility>

#include "nowcast/estimate.hpp"
#include "nowcast/places.hpp"
#include "welfare/spline.hpp"

namespace povcast {

/// A survey whose log welfare is normal, with a standard deviation of 0.5.
inline Survey sample_survey(double time, double mean,
                            WelfareType type = WelfareType::kConsumption) {
  std::vector<Knot> knots = lay_out_knots({});
  for (Knot& knot : knots) knot.welfare = std::exp(0.5 * knot.probit);
  const double scale = mean / spline_curve(knots).total().welfare;
  for (Knot& knot : knots) knot.welfare *= scale;
  return {static_cast<int>(time), time, type, Level::kNational, 0, "HBS", knots};
}

/// It grows by 3% a head every year, and its people by 2%.
inline Economy sample_economy(const char* code, const char* name, std::vector<Survey> surveys) {
  Economy economy{code, name};
  for (int year = Yearly::kStart; year <= kLastYear; ++year) {
    economy.growth.set(year, 0.03);
    economy.population.set(year, 1e6 * std::pow(1.02, year - 2024));
  }
  economy.gdp = 5000;
  economy.surveys = std::move(surveys);
  return economy;
}

/// Three made-up economies, of which two share a region.
inline Release sample_release() {
  Release release{"sample", "2026-03", "2026-04", 2024, 2031};
  const ErrorLaw law{{0.1, 0.02}, 0.4};
  release.ranges = {{law, law}, {0.5, 0.1}, 0.4, {0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.14},
                    {0.1, 0.2}, {0.2, 0.3}};
  Economy rich =
      sample_economy("CCC", "Côte Riche", {sample_survey(2022, 9, WelfareType::kIncome)});
  rich.region = 1;
  release.economies.emplace_back(
      sample_economy("AAA", "Northland", {sample_survey(2010, 3), sample_survey(2020, 3.5)}),
      kFirstYear);
  release.economies.emplace_back(sample_economy("BBB", "Southland", {sample_survey(2015.5, 4)}),
                                 kFirstYear);
  release.economies.emplace_back(rich, kFirstYear);
  release.places = list_places(release.economies);
  return release;
}

inline Estimate estimate_in(const Release& release, const char* code, int year,
                            const Scenario& scenario = {}) {
  return nowcast(release, scenario, std::array{&find_place(release.places, code)}, std::array{year},
                 std::array{3.0}, {2027})
      .front();
}

}  // namespace povcast
