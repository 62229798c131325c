#include "base/table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/text.hpp"

namespace povcast {

std::string_view Column::text(size_t row) const {
  if (!is_known(cells[row])) return {};
  return levels.at(static_cast<size_t>(cells[row]));
}

const Column& Table::operator[](std::string_view column) const {
  const auto found = std::ranges::find(columns, column, &Column::name);
  if (found == columns.end()) {
    throw InputError(name, join({"The table ", name, " needs a column ", in_quotes(column), "."}));
  }
  return *found;
}

Column& Table::add(std::string_view column, Column::Kind kind, size_t size) {
  columns.push_back({std::string(column), kind, std::vector<double>(size)});
  return columns.back();
}

const Table& table_named(std::span<const Table> tables, std::string_view name) {
  const auto found = std::ranges::find(tables, name, &Table::name);
  if (found == tables.end()) {
    throw InputError(std::string(name), join({"The request needs a table ", in_quotes(name), "."}));
  }
  return *found;
}

void LevelCoder::append(std::string_view text) {
  if (text.empty()) {
    column_.cells.push_back(kMissing);
    return;
  }
  const auto [entry, is_new] = codes_.try_emplace(text, static_cast<double>(codes_.size()));
  if (is_new) column_.levels.emplace_back(text);
  column_.cells.push_back(entry->second);
}

}  // namespace povcast
