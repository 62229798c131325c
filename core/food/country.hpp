#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "food/month.hpp"
#include "food/shares.hpp"

namespace povcast::food {

/// IPC counts the people in a phase, and FEWS NET everyone in a district at that phase. The two
/// are never mixed.
enum class Series : uint8_t { kIpc, kFewsnet };
inline constexpr std::array<std::string_view, 2> kSeriesNames{"ipc", "fewsnet"};
inline std::string_view name_of(Series series) { return kSeriesNames[std::to_underlying(series)]; }

enum class Driver : uint8_t { kPrices, kRainfall, kConflict };
inline constexpr std::array<std::string_view, 3> kDriverNames{"prices", "rainfall", "conflict"};

/// For each driver, a fading average of how much worse than normal it has been: the monthly log
/// rise in food prices, the shortfall as a share of an average month's rain, and log deaths.
using Pressures = std::array<double, kDriverNames.size()>;

/// The pressures after `months` with every driver normal, where each month leaves `kept` of them.
Pressures faded(Pressures pressures, double kept, int months);

/// One IPC analysis or FEWS NET release.
struct Round {
  Month month;
  Shares shares;
  /// The people classified, whom the shares describe.
  double population;
  Pressures pressures{};
  /// What the paper's selected drivers add to each state in this month.
  Pair push{};
};

/// The analysts' own forecast, for the months `from` to `to`.
struct Projection {
  Month issued;
  Month from;
  Month to;
  Shares shares;
  double population;
};

struct Country {
  std::string code;
  std::string name{};
  std::string region{};
  /// Other names, joined by "|".
  std::string aliases{};
  /// In order of time, at most one a month.
  std::vector<Round> rounds{};
  /// In order of issue.
  std::vector<Projection> projections{};
  /// Round::push with normal drivers, for each month of the year.
  std::array<Pair, kMonthsInYear> normal_push{};

  const Round& start() const { return rounds.back(); }

  /// The country as it was known before `month`.
  Country before(Month month) const;

  /// Replaces all that is known from the first of `newer`'s rounds on, taking drivers as normal
  /// in the months that it adds.
  void update(const Country& newer, double pressure_kept);

  /// The latest projection for this month that describes much the same people as the start.
  const Projection* projection_for(Month month) const;
};

/// Whether a population is within a fifth of an earlier one, so that their shares can be compared.
bool is_much_the_same(double population, double earlier);

/// Finds a country by its code, adding it if it is new. The list stays in order of code.
Country& country_entry(std::vector<Country>& countries, std::string_view code);

/// With fewer rounds, a country has no coefficients of its own.
inline constexpr size_t kFewestRoundsAlone = 8;

/// The paper's sample of FEWS NET releases.
bool is_in_paper(std::string_view code);
inline constexpr Month kPaperFirstMonth = month_of(2009, 10);
inline constexpr Month kPaperLastMonth = month_of(2019, 2);

}  // namespace povcast::food
