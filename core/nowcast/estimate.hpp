#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nowcast/snapshot.hpp"
#include "welfare/inequality.hpp"

namespace povcast {

enum class Basis : uint8_t { kSurvey, kInterpolated, kNowcast, kProjected, kModelled };
inline constexpr std::array<std::string_view, 5> kBasisNames{"survey", "interpolated", "nowcast",
                                                             "projected", "modelled"};

/// Each level adds measures to the one before.
enum class Detail : uint8_t { kBrief, kStandard, kFull };
inline constexpr std::array<std::string_view, 3> kDetailNames{"brief", "standard", "full"};

/// The measures that take logarithms or many quantiles.
struct FullMeasures {
  double watts = kMissing;
  double mean_log_deviation = kMissing;
  double prosperity_gap = kMissing;
  /// Missing for a group, whose economies each have their own.
  double societal_line = kMissing;
  double societal_rate = kMissing;
  std::array<double, 10> deciles{};
};

FullMeasures full_measures(Distribution people, double line);

struct Estimate {
  const Place* place = nullptr;
  int year = 0;
  double line = 0;
  Poverty poverty{};
  /// The 90% and 50% ranges, missing after the IMF's forecast ends.
  Interval outer{};
  Interval inner{};
  double population = 0;
  double mean = 0;
  Spread spread{kMissing, kMissing};
  /// For a group, what most of its people's estimates rest on.
  Basis basis = Basis::kSurvey;
  /// Null for a group.
  const Lineup* lineup = nullptr;
  /// The shares of people who have a recent survey, and who have none that can be used.
  double coverage = 0;
  double modelled_share = 0;
  FullMeasures full{};
};

struct EstimateOptions {
  /// Nowcasts run up to this year, and projections after it.
  int this_year = kLastYear;
  Detail detail = Detail::kStandard;
};

Estimate estimate(Snapshot& snapshot, const Place& place, double line,
                  const EstimateOptions& options);

/// An estimate for each place, year and line, in that order.
std::vector<Estimate> nowcast(const Release& release, const Scenario& scenario,
                              std::span<const Place* const> places, std::span<const int> years,
                              std::span<const double> lines, const EstimateOptions& options);

}  // namespace povcast
