#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "nowcast/lineup.hpp"
#include "nowcast/range.hpp"

namespace povcast {

enum class PlaceKind : uint8_t { kWorld, kRegion, kIncomeGroup, kEconomy };
inline constexpr std::array<std::string_view, 4> kPlaceKindNames{"world", "region", "incomeGroup",
                                                                 "economy"};

struct Place {
  std::string code;
  std::string name;
  PlaceKind kind;
  /// Positions in Release::economies.
  std::vector<size_t> members{};
  /// Its code, name and other names, as search_key gives them.
  std::vector<std::string> keys{};
};

/// How one method did in the trainer's back-test, for one group of surveys.
struct BacktestRow {
  std::string method;
  std::string protocol;
  std::string group;
  double cases = 0;
  double mad = kMissing;
  double rmse = kMissing;
  double coverage = kMissing;
  double inner_coverage = kMissing;
  /// The 90% range's interval score, and that of a band of constant width.
  double score = kMissing;
  double constant_score = kMissing;
};

/// The part that holds an economy's past: the first letter of its code, which keeps each small.
inline std::string_view part_of(const Economy& economy) {
  return std::string_view(economy.code).substr(0, 1);
}

/// Everything that the trainer computed from one set of sources.
struct Release {
  std::string name;
  /// The sources' dates, as 2026-03.
  std::string surveys_date;
  std::string forecasts_date;
  /// The last year with official national accounts.
  int last_measured_year = 0;
  /// The last year of the IMF's forecast. Later years have no range.
  int last_forecast_year = 0;
  RangeModel ranges{};
  std::vector<BacktestRow> backtest{};
  std::vector<LinedUpEconomy> economies{};
  std::vector<Place> places{};

  /// Null for a group.
  const LinedUpEconomy* economy_of(const Place& place) const {
    return place.kind == PlaceKind::kEconomy ? &economies[place.members.front()] : nullptr;
  }

  std::vector<std::string_view> parts() const;

  /// The index serves recent years alone, and the past comes in parts that load on demand.
  /// Throws PartsNeeded unless these places can be estimated from `year` on.
  void require(std::span<const Place* const> wanted, int year) const;
};

}  // namespace povcast
