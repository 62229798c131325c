#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "nowcast/estimate.hpp"

namespace povcast {

Table estimate_table(std::string name, const std::vector<Estimate>& estimates, Detail detail);

template <typename Enum, size_t Size>
std::string_view name_of(Enum value, const std::array<std::string_view, Size>& names) {
  return names[static_cast<size_t>(value)];
}

/// Adds the 90% and 50% ranges of records that have `outer` and `inner` intervals.
template <typename Record>
TableBuilder<Record>& add_ranges(TableBuilder<Record>& table) {
  return table.number("low", [](const Record& row) { return row.outer.low; })
      .number("high", [](const Record& row) { return row.outer.high; })
      .number("low50", [](const Record& row) { return row.inner.low; })
      .number("high50", [](const Record& row) { return row.inner.high; });
}

/// Adds the columns of records that have `full` measures.
template <typename Record>
void add_full_measures(TableBuilder<Record>& table) {
  table.number("watts", [](const Record& row) { return row.full.watts; })
      .number("meanLogDeviation", [](const Record& row) { return row.full.mean_log_deviation; })
      .number("prosperityGap", [](const Record& row) { return row.full.prosperity_gap; })
      .number("societalLine", [](const Record& row) { return row.full.societal_line; })
      .number("societalRate", [](const Record& row) { return row.full.societal_rate; });
  for (size_t i = 0; i < FullMeasures().deciles.size(); ++i) {
    table.number(("decile" + std::to_string(i + 1)).c_str(),
                 [i](const Record& row) { return row.full.deciles[i]; });
  }
}

}  // namespace povcast
