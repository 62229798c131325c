#include "lab/profile.hpp"

#include <algorithm>
#include <numeric>

#include "base/missing.hpp"

namespace povcast::lab {
namespace {

/// Here and below, `welfare` rises.
Lorenz lorenz_of(Values welfare, Values weights, double population, double total) {
  Lorenz shares{};
  double people = 0;
  double held = 0;
  size_t row = 0;
  for (size_t step = 1; step < kLorenzSteps; ++step) {
    const double wanted = population * static_cast<double>(step) / kLorenzSteps;
    for (; row + 1 < welfare.size() && people + weights[row] < wanted; ++row) {
      people += weights[row];
      held += weights[row] * welfare[row];
    }
    shares[step] = (held + (wanted - people) * welfare[row]) / total;
  }
  shares.back() = 1;
  return shares;
}

/// Gives the Gini, and sets its slope in each household's weight.
double gini_of(Values welfare, Values weights, double population, double total, Vector& slopes) {
  double below = 0;
  double held_above = total;
  double ranked = 0;
  for (size_t i = 0; i < welfare.size(); ++i) {
    const double own = weights[i] * welfare[i];
    const double rank = below + weights[i] / 2;
    ranked += own * rank;
    slopes[i] = 2 * (welfare[i] * rank + held_above - own / 2) / (population * total);
    below += weights[i];
    held_above -= own;
  }
  const double ratio = 2 * ranked / (population * total);
  for (size_t i = 0; i < welfare.size(); ++i) {
    slopes[i] -= ratio * (1 / population + welfare[i] / total);
  }
  return ratio - 1;
}

}  // namespace

Profile profile_of(const Survey& survey, Values lines, Rows rows, SampleDesign& design) {
  std::ranges::stable_sort(rows, {}, [&](uint32_t row) { return survey.welfare[row]; });
  const Vector welfare = learn::picked(survey.welfare, rows);
  const Vector weights = learn::picked(survey.weights, rows);
  const double population = std::accumulate(weights.begin(), weights.end(), 0.0);
  Vector values(rows.size());
  const auto measure = [&](auto of_shortfall) {
    for (size_t i = 0; i < rows.size(); ++i) {
      const double line = lines[rows[i]];
      values[i] = welfare[i] < line ? of_shortfall(1 - welfare[i] / line) : 0;
    }
    return design.mean(rows, values);
  };
  Profile profile{rows.size(),
                  population,
                  measure([](double) { return 1.0; }),
                  measure([](double shortfall) { return shortfall; }),
                  measure([](double shortfall) { return shortfall * shortfall; }),
                  design.mean(rows, welfare),
                  {kMissing, kMissing},
                  {}};
  const double total = profile.mean.value * population;
  if (total > 0) {
    profile.gini.value = gini_of(welfare, weights, population, total, values);
    profile.gini.variance = design.variance(rows, values);
    profile.lorenz = lorenz_of(welfare, weights, population, total);
  } else {
    profile.lorenz.fill(kMissing);
  }
  return profile;
}

}  // namespace povcast::lab
