#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "food/country.hpp"

namespace povcast::food {

struct SkippedRound {
  std::string code;
  Month month;
  std::string reason;
};

/// What a publisher's table holds. A country whose rounds were all skipped has none.
struct Records {
  std::vector<Country> countries;
  std::vector<SkippedRound> skipped;
};

/// Reads IPC periods: `row code analysis current from to analysed phase1 ... phase5`, in people.
/// Where a month has two analyses, the one that classifies more people stands.
Records read_analyses(const Table& periods);

/// Adds FEWS NET districts up to national shares: `row code month population phase assistance
/// projection projectedAssistance`. A district counts one phase worse where assistance is judged
/// to hold it down, and not at all where its phase is empty.
Records read_districts(const Table& districts);

/// Reads the series' own table, which is called `periods` or `districts`.
Records read_records(Series series, std::span<const Table> tables);

}  // namespace povcast::food
