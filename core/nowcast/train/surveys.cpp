#include "nowcast/train/surveys.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "welfare/fit.hpp"

namespace povcast {
namespace {

/// Economy, time, welfare type and level. The table has a row for each line.
using SurveyKey = std::tuple<std::string_view, double, size_t, size_t>;

double checked(const Table& table, std::string_view column, size_t row, double low, double high) {
  return check_between(join({column, " in data row ", number_text(static_cast<double>(row + 1)),
                             " of ", table.name}),
                       required(table, column, row), low, high);
}

SurveySummary summarise(const Table& table, const std::vector<size_t>& rows) {
  constexpr double kMostWelfare = 1e4;
  const size_t first = rows.front();
  SurveySummary summary{checked(table, "mean", first, kWelfareFloor, kMostWelfare),
                        checked(table, "median", first, kWelfareFloor + 0.01, kMostWelfare),
                        table["gini"][first]};
  for (size_t i = 0; i < summary.deciles.size(); ++i) {
    summary.deciles[i] = table["decile" + std::to_string(i + 1)][first];
  }
  for (const size_t row : rows) {
    summary.lines.push_back({checked(table, "poverty_line", row, 0, kMostWelfare),
                             checked(table, "headcount", row, 0, 1), table["poverty_gap"][row],
                             table["poverty_severity"][row]});
  }
  std::ranges::sort(summary.lines, {}, &PublishedLine::line);
  summary.societal = {table["spl"][first], table["spr"][first]};
  summary.mean_log_deviation = table["mld"][first];
  summary.prosperity_gap = table["pg"][first];
  return summary;
}

}  // namespace

void fit_surveys(const Table& table, std::span<Draft> drafts) {
  std::map<SurveyKey, std::vector<size_t>> surveys;
  for (size_t row = 0; row < table.rows(); ++row) {
    surveys[{table["country_code"].text(row),
             std::round(100 * checked(table, "welfare_time", row, 1900, kLastYear)) / 100,
             required_choice(table, "welfare_type", row, kWelfareTypeNames),
             required_choice(table, "reporting_level", row, kLevelNames)}]
        .push_back(row);
  }
  for (const auto& [key, rows] : surveys) {
    const auto& [code, time, type, level] = key;
    const auto draft = std::ranges::find(
        drafts, code, [](const Draft& each) -> std::string_view { return each.economy.code; });
    if (draft == drafts.end()) {
      throw InputError(table.name, join({table.name, " has the economy ", in_quotes(code),
                                         ", which class_by_year lacks."}));
    }
    const size_t first = rows.front();
    draft->economy.surveys.push_back(
        {static_cast<int>(checked(table, "year", first, 1900, kLastYear)), time,
         static_cast<WelfareType>(type), static_cast<Level>(level),
         static_cast<int>(checked(table, "survey_comparability", first, 0, 1000)),
         std::string(table["survey_acronym"].text(first)), fit_knots(summarise(table, rows))});
  }
}

}  // namespace povcast
