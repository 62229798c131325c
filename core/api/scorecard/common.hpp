#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "api/door.hpp"
#include "targeting/roc.hpp"

namespace povcast::scorecard {

/// Null if the table has no such column.
const Column* optional_column(const Table& table, std::string_view name);

int whole_or(Fields& options, std::string_view key, int fallback, int low, int high);

uint32_t read_seed(Fields& options);

/// A row for each score: `score poor nonPoor`.
Table tally_table(std::span<const targeting::Tally> tallies);

/// Adds a column for each of the accuracy criteria.
void add_criteria(Table& table, std::span<const targeting::Confusion> confusions);

}  // namespace povcast::scorecard
