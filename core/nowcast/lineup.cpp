#include "nowcast/lineup.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/growth_index.hpp"
#include "welfare/parametric.hpp"

namespace povcast {
namespace {

struct Choice {
  const Survey* first = nullptr;
  const Survey* second = nullptr;
};

/// A survey of that very year, else a pair of one type around it, else the nearest.
/// Consumption wins over income at each step.
Choice choose_surveys(const Economy& economy, Level level, int year) {
  std::array<const Survey*, 2> before{};
  std::array<const Survey*, 2> after{};
  for (const Survey& survey : economy.surveys) {
    if (survey.level != level) continue;
    const auto type = static_cast<size_t>(survey.type);
    if (survey.time <= year) {
      before[type] = &survey;
    } else if (after[type] == nullptr) {
      after[type] = &survey;
    }
  }
  for (const Survey* survey : before) {
    if (survey != nullptr && survey->time == year) return {survey};
  }
  for (size_t type = 0; type < before.size(); ++type) {
    if (before[type] != nullptr && after[type] != nullptr) return {before[type], after[type]};
  }
  const Survey* nearest = nullptr;
  for (const Survey* survey : {before[0], after[0], before[1], after[1]}) {
    if (survey == nullptr) continue;
    if (nearest == nullptr || std::abs(survey->time - year) < std::abs(nearest->time - year)) {
      nearest = survey;
    }
  }
  if (nearest == nullptr) {
    throw InputError("release", join({economy.code, " has neither a survey nor a model for ",
                                      number_text(year), ". Train the release again."}));
  }
  return {nearest};
}

bool is_recent(const Survey& survey, int year) {
  constexpr int kRecentYears = 3;
  constexpr int kPandemic = 2020;
  return std::abs(survey.time - year) <= kRecentYears &&
         (survey.time >= kPandemic) == (year >= kPandemic);
}

class Liner {
 public:
  Liner(const Economy& economy, const Curve* model_curve)
      : economy_(economy),
        model_curve_(model_curve),
        level_(economy.representative_level()),
        indices_{GrowthIndex(economy.growth, pass_through(WelfareType::kConsumption)),
                 GrowthIndex(economy.growth, pass_through(WelfareType::kIncome))} {}

  Lineup line_up(int year) const {
    if (economy_.model) {
      const Model& model = *economy_.model;
      const int base = model.runs_to_end ? std::min(year, model.median.last_known()) : year;
      if (is_known(model.median[base])) {
        const double median = model.median[base] * index(model.type).factor(base, year);
        return {.route = Route::kModel,
                .type = model.type,
                .size = 1,
                .components = {Component{model_curve_, 1, median}}};
      }
    }
    Lineup lineup;
    if (economy_.is_split()) {
      add_level(Level::kUrban, economy_.urban_share[year], year, lineup);
      add_level(Level::kRural, 1 - economy_.urban_share[year], year, lineup);
    } else {
      add_level(level_, 1, year, lineup);
    }
    return lineup;
  }

 private:
  const GrowthIndex& index(WelfareType type) const { return indices_[std::to_underlying(type)]; }

  void add_level(Level level, double share, int year, Lineup& lineup) const {
    const auto add = [&](const Survey* survey, double weight, double scale) {
      lineup.is_recent = lineup.is_recent || is_recent(*survey, year);
      lineup.surveys[lineup.size] = survey;
      lineup.components[lineup.size++] = {&survey->curve, share * weight, scale};
    };
    const auto [first, second] = choose_surveys(economy_, level, year);
    const GrowthIndex& accounts = index(first->type);
    const double elapsed = year - first->time;
    const double forward = accounts.factor(first->time, year);
    lineup.type = first->type;
    if (second == nullptr) {
      lineup.route = elapsed > 0 ? Route::kCarriedForward : Route::kCarriedBack;
      if (elapsed == 0) lineup.route = Route::kSurvey;
      lineup.age = std::abs(elapsed);
      add(first, 1, forward);
      return;
    }
    const double later = elapsed / (second->time - first->time);
    const double first_mean = mean(first->people());
    const double second_mean = mean(second->people());
    const double whole = accounts.factor(first->time, second->time);
    const double change = second_mean - first_mean;
    lineup.age = elapsed * (1 - later);
    if (change * (forward - 1) > 0 && change * (whole - forward) > 0) {
      const double common_mean = first_mean + change * (forward - 1) / (whole - 1);
      lineup.route = Route::kCommonMean;
      add(first, 1 - later, common_mean / first_mean);
      add(second, later, common_mean / second_mean);
    } else {
      lineup.route = Route::kBothCarried;
      add(first, 1 - later, forward);
      add(second, later, forward / whole);
    }
  }

  const Economy& economy_;
  const Curve* model_curve_;
  Level level_;
  std::array<GrowthIndex, 2> indices_;
};

}  // namespace

const Survey* Lineup::next_survey() const {
  const bool is_between = route == Route::kCommonMean || route == Route::kBothCarried;
  return is_between ? surveys[size - 1] : nullptr;
}

bool Lineup::is_urban_only() const {
  // Rural parts come last.
  return route != Route::kModel && surveys[size - 1]->level == Level::kUrban;
}

LinedUpEconomy::LinedUpEconomy(Economy economy, int first_year)
    : Economy(std::move(economy)), first_year_(first_year) {
  if (model) {
    model_curve_ = std::make_unique<Curve>(parametric_points(Shape::kLogLogistic, model->gini));
  }
  const Liner liner(*this, model_curve_.get());
  lineups_.reserve(kLastYear - first_year + 1);
  for (int year = first_year; year <= kLastYear; ++year) {
    Lineup& lineup = lineups_.emplace_back(liner.line_up(year));
    lineup.mean = mean(lineup.people());
  }
}

}  // namespace povcast
