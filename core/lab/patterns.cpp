#include "lab/patterns.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/statistics.hpp"
#include "base/text.hpp"
#include "learn/encoding.hpp"
#include "learn/random.hpp"

namespace povcast::lab {
namespace {

struct Group {
  Rows rows;
  std::string description;
};

template <typename Test>
Rows rows_where(const Survey& survey, Test test) {
  Rows rows = learn::first_rows(survey.size());
  std::erase_if(rows, [&](uint32_t row) { return !test(row); });
  return rows;
}

/// The two sides of a predictor: a number's median, or a category's commonest answer.
std::array<Group, 2> sides_of(const Survey& survey, const Column& column) {
  const Vector cells = learn::picked(column.cells, survey.cases.rows);
  const auto group = [&](auto test, std::string_view relation, std::string_view value) {
    return Group{rows_where(survey, [&](uint32_t row) { return test(cells[row]); }),
                 join({"the households whose ", column.name, relation, value})};
  };
  if (column.kind == Column::Kind::kText) {
    std::vector<size_t> counts(column.levels.size() + 1);
    for (const double cell : cells) ++counts[learn::slot_of(cell)];
    const auto level = std::max_element(counts.begin() + 1, counts.end()) - counts.begin() - 1;
    const auto code = static_cast<double>(level);
    const std::string answer = column.levels.empty() ? "" : in_quotes(column.levels[level]);
    return {group([&](double cell) { return cell == code; }, " is ", answer),
            group([&](double cell) { return cell != code; }, " is not ", answer)};
  }
  const double median = median_of_known(cells);
  const std::string text = number_text(median);
  if (std::ranges::none_of(cells, [&](double cell) { return cell > median; })) {
    return {group([&](double cell) { return cell == median; }, " is ", text),
            group([&](double cell) { return cell < median; }, " is under ", text)};
  }
  return {group([&](double cell) { return cell <= median; }, " is at most ", text),
          group([&](double cell) { return cell > median; }, " is over ", text)};
}

/// The group with the greatest `merit`, a function of the correlation of belonging with log income.
template <typename Merit>
Group choose_group(const Survey& survey, Merit merit) {
  constexpr double kLeastShare = 0.1;
  const Vector logs = log_welfare(survey);
  const auto [mean, deviation] = learn::spread_of(logs, Vector(logs.size(), 1));
  const auto count = static_cast<double>(survey.size());
  Group best;
  double best_merit = -HUGE_VAL;
  for (const uint32_t column : survey.cases.columns_by_name()) {
    for (Group& side : sides_of(survey, *survey.cases.columns[column])) {
      const double share = static_cast<double>(side.rows.size()) / count;
      if (share < kLeastShare || share > 1 - kLeastShare) continue;
      double excess = 0;
      for (const uint32_t row : side.rows) excess += logs[row] - mean;
      const double own = merit(excess / count / deviation / std::sqrt(share * (1 - share)), share);
      if (own > best_merit) {
        best_merit = own;
        best = std::move(side);
      }
    }
  }
  if (best.rows.empty()) {
    throw InputError("missing",
                     "No predictor marks out a tenth of the households or more, which this pattern "
                     "needs. Choose a pattern such as MCAR50.");
  }
  return best;
}

Group group_related_to_income(const Survey& survey, std::string_view size_column) {
  for (const Column* column : survey.cases.columns) {
    if (column->name != size_column || column->kind == Column::Kind::kText) continue;
    const auto is_small = [&](uint32_t row) { return (*column)[survey.cases.rows[row]] < 5; };
    return {rows_where(survey, is_small), "the households of under five people"};
  }
  return choose_group(survey, [](double correlation, double) { return correlation; });
}

Group group_for(const Survey& survey, std::string_view name, std::string_view size_column) {
  if (name == "MAR_MNAR") return group_related_to_income(survey, size_column);
  if (name == "MARpure") {
    return choose_group(survey, [](double correlation, double share) {
      return share < 0.5 ? -HUGE_VAL : -std::abs(correlation);
    });
  }
  if (name == "MNARpure") {
    const double mean = weighted_mean(survey.welfare, survey.weights);
    return {rows_where(survey, [&](uint32_t row) { return survey.welfare[row] > mean; }),
            "the households above the mean income"};
  }
  throw InputError("missing", join({"There is no pattern ", in_quotes(name),
                                    ". Use none, MCAR1 to MCAR99 (the percentage observed), "
                                    "MARpure, MAR_MNAR or MNARpure."}));
}

/// 0 unless the name is "MCAR" and a percentage.
int percent_observed(std::string_view name) {
  if (!name.starts_with("MCAR")) return 0;
  const std::string digits(name.substr(4));
  int percent = 0;
  const char* end = digits.data() + digits.size();
  const bool is_whole = std::from_chars(digits.data(), end, percent).ptr == end;
  return is_whole && percent > 0 && percent < 100 ? percent : 0;
}

}  // namespace

Pattern hide_incomes(const Survey& survey, std::string_view name, std::string_view size_column,
                     uint32_t seed) {
  const Rows everyone = learn::first_rows(survey.size());
  if (name == "none") return {everyone, {}, "Every income is observed."};
  const int percent = percent_observed(name);
  Group group =
      percent > 0 ? Group{everyone, "all households"} : group_for(survey, name, size_column);
  const int percent_hidden = percent > 0 ? 100 - percent : 50;
  learn::Random(seed, 0).shuffle(std::span(group.rows));
  group.rows.resize((group.rows.size() * percent_hidden + 50) / 100);
  if (group.rows.empty()) {
    throw InputError("missing",
                     join({name, " hides no income in this file. Choose another pattern."}));
  }
  Rows is_hidden(survey.size());
  for (const uint32_t row : group.rows) is_hidden[row] = 1;
  auto [observed, hidden] = learn::hold_out(is_hidden, 1);
  return {
      std::move(observed), std::move(hidden),
      join({"Hides a random ", std::to_string(percent_hidden), "% of ", group.description, "."})};
}

}  // namespace povcast::lab
