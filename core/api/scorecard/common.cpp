#include "api/scorecard/common.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/missing.hpp"

namespace povcast::scorecard {

using targeting::Confusion;

const Column* optional_column(const Table& table, std::string_view name) {
  const auto found = std::ranges::find(table.columns, name, &Column::name);
  return found == table.columns.end() ? nullptr : &*found;
}

int whole_or(Fields& options, std::string_view key, int fallback, int low, int high) {
  return options.has(key) ? options.whole(key, low, high) : fallback;
}

uint32_t read_seed(Fields& options) {
  return whole_or(options, "seed", 1, 0, std::numeric_limits<int>::max());
}

Table tally_table(std::span<const targeting::Tally> tallies) {
  const std::vector<targeting::Tally> rows(tallies.begin(), tallies.end());
  return TableBuilder("tallies", rows)
      .number("score", [&](const auto& row) { return static_cast<double>(&row - rows.data()); })
      .number("poor", &targeting::Tally::poor)
      .number("nonPoor", &targeting::Tally::non_poor)
      .build();
}

void add_criteria(Table& table, std::span<const Confusion> confusions) {
  constexpr std::pair<const char*, double (Confusion::*)() const> kCriteria[] = {
      {"totalAccuracy", &Confusion::total_accuracy},
      {"povertyAccuracy", &Confusion::poverty_accuracy},
      {"nonPovertyAccuracy", &Confusion::non_poverty_accuracy},
      {"undercoverage", &Confusion::undercoverage},
      {"leakage", &Confusion::leakage},
      {"falsePositiveRate", &Confusion::false_positive_rate},
      {"pie", &Confusion::pie},
      {"bpac", &Confusion::bpac},
      {"actualRate", &Confusion::actual_rate},
      {"predictedRate", &Confusion::predicted_rate},
  };
  for (const auto& [name, criterion] : kCriteria) {
    Column& column = table.add(name, Column::Kind::kNumber, 0);
    for (const Confusion& confusion : confusions) {
      const double value = (confusion.*criterion)();
      column.cells.push_back(std::isfinite(value) ? value : kMissing);
    }
  }
}

}  // namespace povcast::scorecard
