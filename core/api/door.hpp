#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/table.hpp"

namespace povcast {

struct Request {
  Fields options;
  std::span<const Table> tables;
};

/// JavaScript sees the fields, and each table as a list of rows under its name.
struct Reply {
  json::object fields{};
  std::vector<Table> tables{};

  Reply& add(Table table);
  /// Sets a field to null where the number is missing.
  Reply& number(std::string_view key, double value);
};

struct Operation {
  std::string_view name;
  Reply (*run)(Request&);
};

/// JSON that describes the tables, and their cells, one column after another.
struct Message {
  std::string json;
  std::vector<double> cells{};
};

/// Runs `{operation, options, tables}`. The reply is `{fields, tables}` or `{error}`; it never
/// throws. An option that the operation does not read is an error.
Message call(std::span<const Operation> operations, std::string_view request,
             std::span<const double> cells = {});

/// Each file in api/modules defines this for one WebAssembly module.
std::span<const Operation> module_operations();

}  // namespace povcast
