#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "nowcast/economy.hpp"

namespace povcast {

enum class Route : uint8_t {
  kSurvey,
  kCarriedForward,
  kCarriedBack,
  /// Two surveys, scaled to a common mean that follows the national accounts between them.
  kCommonMean,
  /// Two surveys, each carried to the year on its own, because they disagree with the accounts.
  kBothCarried,
  kModel,
};

/// One economy's distribution in one year, by the World Bank's rule.
struct Lineup {
  static constexpr size_t kMostParts = 4;

  Route route = Route::kSurvey;
  WelfareType type = WelfareType::kConsumption;
  /// The World Bank's test: a survey within three years, on the same side of the 2020 pandemic.
  bool is_recent = false;
  size_t size = 0;
  /// Years to the survey. Between two, less than to either, since both pin the estimate down.
  double age = 0;
  double mean = 0;
  /// The survey behind each component, earliest first. Null when modelled.
  std::array<const Survey*, kMostParts> surveys{};
  std::array<Component, kMostParts> components{};

  Distribution people() const { return {components.data(), size}; }
  const Survey* first_survey() const { return surveys[0]; }
  /// The later of two, or null.
  const Survey* next_survey() const;
  /// Whether surveys of towns alone stand for the nation.
  bool is_urban_only() const;
};

/// An economy with its distribution for each year. It cannot be copied: lineups point into it.
class LinedUpEconomy : public Economy {
 public:
  /// Lines up the years from `first_year`. Throws InputError if one has no survey and no model.
  LinedUpEconomy(Economy economy, int first_year);

  int first_year() const { return first_year_; }
  const Lineup& in(int year) const { return lineups_.at(year - first_year_); }

 private:
  int first_year_;
  std::unique_ptr<Curve> model_curve_;
  std::vector<Lineup> lineups_;
};

}  // namespace povcast
