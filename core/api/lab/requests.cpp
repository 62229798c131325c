#include "api/lab/requests.hpp"

#include <algorithm>
#include <map>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::lab {

Rows numbered(const Column* column, const Rows& rows, const Rows& within) {
  if (column == nullptr) return learn::first_rows(rows.size());
  std::map<std::pair<uint32_t, double>, uint32_t> seen;
  Rows numbers(rows.size());
  uint32_t count = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const double cell = (*column)[rows[i]];
    const uint32_t outer = within.empty() ? 0 : within[i];
    numbers[i] = is_known(cell) ? seen.try_emplace({outer, cell}, count).first->second : count;
    if (numbers[i] == count) ++count;
  }
  return numbers;
}

Survey read_survey(const Request& request) {
  const Table& households = table_named(request.tables, "households");
  const Table& lines = table_named(request.tables, "lines");
  Vector weights(households.rows(), 1);
  for (const char* name : {"weight", "size"}) {
    const Column* column = optional_column(households, name);
    for (size_t row = 0; column != nullptr && row < weights.size(); ++row) {
      weights[row] *= std::max(known_or((*column)[row], 0), 0.0);
    }
  }
  Rows rows = learn::first_rows(weights.size());
  std::erase_if(rows, [&](uint32_t row) {
    const auto has_line = [&](const Column& line) { return line[row] > 0; };
    return weights[row] == 0 || !std::ranges::all_of(lines.columns, has_line);
  });
  const Column* stratum = optional_column(households, "stratum");
  Rows strata = stratum == nullptr ? Rows(rows.size()) : numbered(stratum, rows);
  Rows clusters = numbered(optional_column(households, "cluster"), rows, strata);
  return {{learn::Cases::of(table_named(request.tables, "predictors")).columns, rows},
          learn::picked(households["welfare"].cells, rows),
          learn::picked(weights, rows),
          std::move(clusters),
          std::move(strata)};
}

Survey answered_in(const Survey& survey, size_t fewest) {
  const Rows rows = survey.answered();
  if (rows.size() >= fewest) return survey.at(rows);
  throw InputError("welfare", join({"Only ", std::to_string(rows.size()),
                                    " households have a welfare, a weight and a line, ",
                                    "and this needs at least ", std::to_string(fewest), "."}));
}

std::vector<Line> read_lines(Request& request, const Survey& survey, const Survey& ranked) {
  enum class Kind : uint8_t { kAmount, kPercentile, kColumn };
  constexpr std::array<std::string_view, 3> kKinds{"amount", "percentile", "column"};
  std::vector<Line> lines;
  for (Fields& fields : request.options.objects("lines")) {
    Line& line = lines.emplace_back(Line{fields.text("id"), kMissing, {}});
    const auto kind = fields.choice<Kind>("kind", kKinds);
    if (kind == Kind::kColumn) {
      const Column& column = table_named(request.tables, "lines")[line.id];
      line.amounts = learn::picked(column.cells, survey.cases.rows);
      continue;
    }
    line.amount =
        kind == Kind::kAmount
            ? check_between("line", fields.number("amount"), 1e-9, 1e15)
            : percentile_of(ranked, check_rate("line", fields.number("share"), 0.01, 0.99));
    if (line.amount <= 0) {
      throw InputError("line", join({"The poorest ", line.id,
                                     " have no welfare at all. Choose a higher line."}));
    }
    line.amounts.assign(survey.size(), line.amount);
  }
  if (lines.empty()) throw InputError("line", "Give a poverty line, such as 1300 or 25%.");
  return lines;
}

learn::Settings read_settings(Fields fields, uint32_t seed) {
  learn::Settings settings{.seed = seed};
  if (fields.has("learner")) {
    settings.learner = fields.choice<learn::Learner>("learner", learn::kLearnerNames);
  }
  const auto number = [&](const char* key, double& setting, double low, double high) {
    if (fields.has(key)) setting = check_between(key, fields.number(key), low, high);
  };
  const auto whole = [&](const char* key, int& setting, int low, int high) {
    setting = whole_or(fields, key, setting, low, high);
  };
  number("mixing", settings.mixing, 0, 1);
  number("penalty", settings.penalty, 1e-12, 1e12);
  number("leastPenalty", settings.least_penalty, 1e-9, 1);
  number("rate", settings.rate, 1e-6, 1);
  whole("penalties", settings.penalties, 2, 1000);
  whole("folds", settings.folds, 2, 100);
  whole("freeColumns", settings.free_columns, 0, 2000);
  whole("trees", settings.trees, 1, 5000);
  whole("tries", settings.tries, 1, 2000);
  whole("depth", settings.depth, 1, 100);
  whole("leaf", settings.leaf, 1, 100'000);
  whole("leaves", settings.leaves, 2, 1024);
  whole("firstLayer", settings.first_layer, 1, 1024);
  whole("secondLayer", settings.second_layer, 1, 1024);
  whole("batch", settings.batch, 1, 10'000);
  whole("epochs", settings.epochs, 1, 1000);
  fields.reject_unknown();
  return settings;
}

}  // namespace povcast::lab
