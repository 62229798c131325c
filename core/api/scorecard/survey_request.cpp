#include "api/scorecard/survey_request.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "api/scorecard/common.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/text.hpp"
#include "scorecard/build/exclusions.hpp"
#include "scorecard/build/poverty_lines.hpp"

namespace povcast::scorecard {
namespace {

constexpr size_t kFewestHouseholds = 100;
constexpr size_t kFewestClusters = 10;
constexpr double kFewestEachSide = 20;

Rows complete_rows(const Table& households, const Table& lines) {
  const Column& welfare = households["welfare"];
  const Column* weights = optional_column(households, "weight");
  Rows rows;
  for (size_t row = 0; row < households.rows(); ++row) {
    const auto has_line = [&](const Column& line) { return line[row] > 0; };
    if (is_known(welfare[row]) && (weights == nullptr || (*weights)[row] > 0) &&
        std::ranges::all_of(lines.columns, has_line)) {
      rows.push_back(row);
    }
  }
  if (rows.size() < kFewestHouseholds) {
    throw InputError("file",
                     join({"Only ", std::to_string(rows.size()),
                           " households have a welfare, a weight and a line. A card needs ",
                           std::to_string(kFewestHouseholds), ", and is best with thousands."}));
  }
  return rows;
}

std::vector<double> scaled_weights(const Column* column, const Rows& rows) {
  std::vector<double> weights =
      column == nullptr ? std::vector<double>(rows.size(), 1) : values_at(column->cells, rows);
  const double mean =
      std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(rows.size());
  for (double& weight : weights) weight /= mean;
  return weights;
}

void number_clusters(Survey& survey, const Column* column, const Rows& rows) {
  std::map<double, size_t> numbers;
  for (const size_t row : rows) {
    size_t cluster = survey.cluster_count;
    if (column != nullptr && is_known((*column)[row])) {
      cluster = numbers.try_emplace((*column)[row], cluster).first->second;
    }
    if (cluster == survey.cluster_count) ++survey.cluster_count;
    survey.clusters.push_back(cluster);
  }
  if (survey.cluster_count < kFewestClusters) {
    throw InputError("cluster", join({"The survey has only ", std::to_string(survey.cluster_count),
                                      " clusters, too few to hold some out. Choose another column "
                                      "as the cluster, or none."}));
  }
}

std::vector<double> read_amounts(Fields& line, const Survey& survey, const Table& columns,
                                 const Rows& rows, std::span<const double> people) {
  enum class Kind : uint8_t { kAmount, kPercentile, kColumn, kCostOfLiving, kMedianBelow };
  constexpr std::array<std::string_view, 5> kKinds{"amount", "percentile", "column",
                                                   "cost-of-living", "median-below"};
  const auto everywhere = [&](double value) { return std::vector<double>(rows.size(), value); };
  const auto amount = [&] { return check_between("line", line.number("amount"), 1e-9, 1e15); };
  const auto column = [&] { return values_at(columns[line.text("id")].cells, rows); };
  switch (line.choice<Kind>("kind", kKinds)) {
    case Kind::kAmount:
      return everywhere(amount());
    case Kind::kPercentile:
      return everywhere(percentile_line(survey.welfare, survey.weights,
                                        check_rate("line", line.number("share"), 0.01, 0.99)));
    case Kind::kColumn:
      return column();
    case Kind::kCostOfLiving:
      return cost_of_living_line(amount(), column(), people);
    case Kind::kMedianBelow:
      break;
  }
  if (survey.lines.empty()) {
    throw InputError("line", "Give the national line first, and then the median below it.");
  }
  return median_below_line(survey.welfare, survey.lines.front().amounts, people);
}

void mark_poor(PovertyLine& line, std::span<const double> welfare) {
  for (size_t row = 0; row < welfare.size(); ++row) {
    line.poor.push_back(welfare[row] < line.amounts[row] ? 1 : 0);
  }
  const double poor = std::accumulate(line.poor.begin(), line.poor.end(), 0.0);
  const auto all = static_cast<double>(welfare.size());
  if (std::min(poor, all - poor) >= kFewestEachSide) return;
  throw InputError(
      "line", join({number_text(poor), " of ", number_text(all), " households are below the line ",
                    in_quotes(line.id), ", and a card needs ", number_text(kFewestEachSide),
                    " on each side. Give the line in the units of the welfare column, ",
                    "or as a percentile such as 25%."}));
}

void add_indicators(SurveyRequest& result, const Table& table, const Rows& rows, Fields& options) {
  const std::vector<std::string_view> pinned = options.texts("pin");
  const std::vector<std::string_view> kept = options.texts("keep");
  result.pinned.assign(pinned.begin(), pinned.end());
  for (const Column& column : table.columns) {
    Indicator indicator = indicator_from(column, rows);
    const bool is_pinned = std::ranges::contains(pinned, column.name);
    const std::string_view unusable = why_unusable(indicator);
    if (is_pinned && !unusable.empty()) {
      throw InputError("pin", join({in_quotes(column.name), " cannot be a question. ", unusable}));
    }
    const bool is_settled =
        is_pinned || !unusable.empty() || std::ranges::contains(kept, column.name);
    const std::string_view reason = is_settled ? unusable : why_suspect(indicator, result.survey);
    if (reason.empty()) {
      result.survey.indicators.push_back(std::move(indicator));
    } else {
      result.left_out.push_back({column.name, reason, unusable.empty()});
    }
  }
}

}  // namespace

SurveyRequest read_survey(Request& request) {
  const Table& households = table_named(request.tables, "households");
  const Table& line_columns = table_named(request.tables, "lines");
  const Rows rows = complete_rows(households, line_columns);
  SurveyRequest result{.dropped = households.rows() - rows.size()};
  Survey& survey = result.survey;
  survey.welfare = values_at(households["welfare"].cells, rows);
  survey.weights = scaled_weights(optional_column(households, "weight"), rows);
  number_clusters(survey, optional_column(households, "cluster"), rows);

  std::vector<double> people = survey.weights;
  if (const Column* sizes = optional_column(households, "size")) {
    for (size_t i = 0; i < rows.size(); ++i) people[i] *= known_or((*sizes)[rows[i]], 1);
  }
  for (Fields& fields : request.options.objects("lines")) {
    PovertyLine line{std::string(fields.text("id")), std::string(fields.text("name")),
                     read_amounts(fields, survey, line_columns, rows, people)};
    mark_poor(line, survey.welfare);
    survey.lines.push_back(std::move(line));
  }
  if (survey.lines.empty()) throw InputError("line", "Give a poverty line, such as 1300 or 25%.");
  add_indicators(result, table_named(request.tables, "indicators"), rows, request.options);
  return result;
}

}  // namespace povcast::scorecard
