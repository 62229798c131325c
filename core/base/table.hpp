#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace povcast {

/// Cells are all doubles, so that any table crosses to JavaScript as one typed array.
struct Column {
  enum class Kind : uint8_t { kNumber, kText, kFlag };

  std::string name;
  Kind kind = Kind::kNumber;
  /// Numbers, 0 and 1 for flags, or positions in `levels` for text. kMissing where empty.
  std::vector<double> cells{};
  std::vector<std::string> levels{};

  double operator[](size_t row) const { return cells[row]; }
  /// Empty where the cell is.
  std::string_view text(size_t row) const;
};

struct Table {
  std::string name;
  std::vector<Column> columns{};

  size_t rows() const { return columns.empty() ? 0 : columns.front().cells.size(); }
  /// Throws InputError if there is no such column.
  const Column& operator[](std::string_view column) const;
  Column& add(std::string_view column, Column::Kind kind, size_t size);
};

/// Throws InputError if there is no such table.
const Table& table_named(std::span<const Table> tables, std::string_view name);

/// Gives each distinct text a position in a column's levels.
class LevelCoder {
 public:
  explicit LevelCoder(Column& column) : column_(column) {}
  /// The text must outlive the coder. An empty text is a missing cell.
  void append(std::string_view text);

 private:
  Column& column_;
  std::unordered_map<std::string_view, double> codes_;
};

/// Turns records into a table, a column at a time. A getter is a member or a function of a record.
template <typename Record>
class TableBuilder {
 public:
  TableBuilder(std::string name, const std::vector<Record>& records)
      : records_(records), table_{std::move(name)} {}

  template <typename Getter>
  TableBuilder& number(const char* name, Getter getter, Column::Kind kind = Column::Kind::kNumber) {
    double* cell = table_.add(name, kind, records_.size()).cells.data();
    for (const Record& record : records_) *cell++ = std::invoke(getter, record);
    return *this;
  }

  template <typename Getter>
  TableBuilder& flag(const char* name, Getter getter) {
    return number(name, getter, Column::Kind::kFlag);
  }

  template <typename Getter>
  TableBuilder& text(const char* name, Getter getter) {
    LevelCoder coder(table_.add(name, Column::Kind::kText, 0));
    for (const Record& record : records_) coder.append(std::invoke(getter, record));
    return *this;
  }

  Table build() { return std::move(table_); }

 private:
  const std::vector<Record>& records_;
  Table table_;
};

}  // namespace povcast
