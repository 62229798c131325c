#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nowcast/years.hpp"
#include "welfare/distribution.hpp"
#include "welfare/spline.hpp"

namespace povcast {

enum class WelfareType : uint8_t { kConsumption, kIncome };
inline constexpr std::array<std::string_view, 2> kWelfareTypeNames{"consumption", "income"};

enum class Level : uint8_t { kNational, kUrban, kRural };
inline constexpr std::array<std::string_view, 3> kLevelNames{"national", "urban", "rural"};

enum class GrowthSource : uint8_t { kGdp, kHouseholds, kImf, kAssumed };
inline constexpr std::array<std::string_view, 4> kGrowthSourceNames{"gdp", "households", "imf",
                                                                    "assumed"};

enum class IncomeGroup : uint8_t { kLow, kLowerMiddle, kUpperMiddle, kHigh };
inline constexpr std::array<std::string_view, 4> kIncomeGroupCodes{"LIC", "LMC", "UMC", "HIC"};
inline constexpr std::array<std::string_view, 4> kIncomeGroupNames{
    "Low income", "Lower middle income", "Upper middle income", "High income"};

inline constexpr std::array<std::string_view, 7> kRegionCodes{"EAS", "ECS", "LCN", "MEA",
                                                              "NAC", "SAS", "SSF"};
inline constexpr std::array<std::string_view, 7> kRegionNames{
    "East Asia and Pacific",
    "Europe and Central Asia",
    "Latin America and Caribbean",
    "Middle East, North Africa, Afghanistan and Pakistan",
    "North America",
    "South Asia",
    "Sub-Saharan Africa"};

inline constexpr std::array kOfficialLines{3.0, 4.2, 8.3};

/// The share of growth in the national accounts that reaches households' measured welfare.
inline double pass_through(WelfareType type) { return type == WelfareType::kIncome ? 1 : 0.7; }

struct Survey {
  /// The year that the World Bank files it under.
  int year;
  /// 2022.58 means that 58% of the fieldwork fell in 2023.
  double time;
  WelfareType type;
  Level level;
  /// Surveys of one economy and type are comparable when this is equal.
  int spell;
  std::string name;
  std::vector<Knot> knots;
  Curve curve = spline_curve(knots);

  std::array<Component, 1> people() const { return {Component{&curve}}; }
  bool is_comparable_with(const Survey& other) const {
    return type == other.type && spell == other.spell;
  }
};

/// The log-logistic stand-in for years with no usable survey.
struct Model {
  double gini = kMissing;
  /// Known for the modelled years up to the last with inputs. Growth carries that one forward.
  Yearly median{};
  /// The type of the last modelled year.
  WelfareType type = WelfareType::kConsumption;
  bool runs_to_end = false;
};

struct Money {
  /// An ISO 4217 code. Empty when local amounts cannot be given, and then `obstacle` says why.
  std::string currency;
  std::string obstacle;
  /// What one 2021 PPP dollar costs, at each year's prices.
  Yearly per_dollar{};
};

/// What a release holds about one economy.
struct Economy {
  std::string code;
  std::string name;
  std::vector<std::string> aliases{};
  /// A position in kRegionCodes.
  size_t region = 0;
  IncomeGroup income_group = IncomeGroup::kLow;
  Yearly population{};
  /// Known only where town and country are lined up apart (China).
  Yearly urban_share{};
  /// Real growth a head since the year before.
  Yearly growth{};
  std::array<GrowthSource, kLastYear - Yearly::kStart + 1> growth_sources{};
  /// GDP a head in the release's last measured year, in 2021 PPP dollars.
  double gdp = kMissing;
  /// In order of time.
  std::vector<Survey> surveys{};
  std::optional<Model> model{};
  Money money{};

  GrowthSource growth_source(int year) const { return growth_sources[year - Yearly::kStart]; }
  bool is_split() const { return is_known(urban_share[kFirstYear]); }
  /// The level whose surveys stand for the nation: urban for Argentina, which has no others.
  Level representative_level() const;
};

}  // namespace povcast
