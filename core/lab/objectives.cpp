#include "lab/objectives.hpp"

#include <array>
#include <cmath>

#include "base/missing.hpp"

namespace povcast::lab {
namespace {

/// The paired test that true and predicted status have the same mean.
double t_statistic(const Outcome& outcome) {
  const targeting::Confusion& cells = outcome.confusion;
  const double mean = -cells.pie();
  const double variance = 1 - cells.total_accuracy() - mean * mean;
  return mean / std::sqrt(variance / (outcome.effective_size - 1));
}

double preference(const Outcome& outcome, double positive, double negative) {
  return targeting::net_benefit(outcome.confusion,
                                {.inclusion_benefit = positive, .exclusion_benefit = negative});
}

}  // namespace

std::span<const Objective> objectives() {
  using Of = const Outcome&;
  static constexpr auto kObjectives = std::to_array<Objective>({
      {"difference", [](Of of) { return of.difference; }, false},
      {"tStatistic", t_statistic, false},
      {"preferPositives",
       [](Of of) { return preference(of, of.positive_weight, of.negative_weight); }, true},
      {"preferNegatives",
       [](Of of) { return preference(of, of.negative_weight, of.positive_weight); }, true},
      {"truePositives", [](Of of) { return of.confusion.included; }, true},
      {"trueNegatives", [](Of of) { return of.confusion.excluded; }, true},
      {"falsePositives", [](Of of) { return of.confusion.leaked; }, false},
      {"falseNegatives", [](Of of) { return of.confusion.missed; }, false},
      {"falsePositiveRate", [](Of of) { return of.confusion.false_positive_rate(); }, false},
      {"undercoverage", [](Of of) { return of.confusion.undercoverage(); }, false},
      {"sensitivity", [](Of of) { return of.confusion.poverty_accuracy(); }, true},
      {"specificity", [](Of of) { return of.confusion.non_poverty_accuracy(); }, true},
      {"precision",
       [](Of of) { return of.confusion.included / (of.confusion.included + of.confusion.leaked); },
       true},
      {"accuracy", [](Of of) { return of.confusion.total_accuracy(); }, true},
  });
  return kObjectives;
}

Vector ranks_within(Values values, Values groups, bool is_maximised) {
  constexpr double kRounding = 1e-12;
  const auto merit = [&](size_t i) { return is_maximised ? values[i] : -std::abs(values[i]); };
  Vector ranks(values.size(), 1);
  for (size_t i = 0; i < values.size(); ++i) {
    if (!is_known(values[i])) ranks[i] = kMissing;
    for (size_t j = 0; j < values.size(); ++j) {
      if (groups[j] == groups[i] && merit(j) > merit(i) + kRounding) ++ranks[i];
    }
  }
  return ranks;
}

}  // namespace povcast::lab
