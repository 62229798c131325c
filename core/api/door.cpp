#include "api/door.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

constexpr std::array<std::string_view, 3> kKindNames{"number", "text", "flag"};

std::vector<Table> read_tables(Fields& message, std::span<const double> cells) {
  std::vector<Table> tables;
  for (Fields& description : message.objects("tables")) {
    Table& table = tables.emplace_back(Table{std::string(description.text("name"))});
    const auto rows =
        static_cast<size_t>(description.whole("rows", 0, std::numeric_limits<int>::max()));
    for (Fields& heading : description.objects("columns")) {
      if (cells.size() < rows) throw InputError("tables", "The tables have too few cells.");
      Column& column =
          table.add(heading.text("name"), heading.choice<Column::Kind>("kind", kKindNames), 0);
      column.cells.assign(cells.data(), cells.data() + rows);
      cells = cells.subspan(rows);
      for (const std::string_view level : heading.texts("levels"))
        column.levels.emplace_back(level);
    }
  }
  return tables;
}

Message write_reply(Reply reply) {
  Message message;
  size_t size = 0;
  for (const Table& table : reply.tables) size += table.rows() * table.columns.size();
  message.cells.reserve(size);
  json::array tables;
  for (const Table& table : reply.tables) {
    json::array columns;
    for (const Column& column : table.columns) {
      json::object& heading = columns.emplace_back(json::object()).get_object();
      heading["name"] = column.name;
      heading["kind"] = kKindNames[std::to_underlying(column.kind)];
      if (column.kind == Column::Kind::kText) {
        heading["levels"] = json::array(column.levels.begin(), column.levels.end());
      }
      message.cells.insert(message.cells.end(), column.cells.begin(), column.cells.end());
    }
    tables.push_back(json::object{
        {"name", table.name}, {"rows", table.rows()}, {"columns", std::move(columns)}});
  }
  message.json =
      json_text(json::object{{"fields", std::move(reply.fields)}, {"tables", std::move(tables)}});
  return message;
}

Reply run(std::span<const Operation> operations, std::string_view text,
          std::span<const double> cells) {
  const json::value document = parse_json(text, "request");
  Fields message(document, "request");
  std::vector<std::string_view> names;
  for (const Operation& operation : operations) names.push_back(operation.name);
  const Operation& operation = operations[message.choice<size_t>("operation", names)];
  const std::vector<Table> tables = read_tables(message, cells);
  Request request{message.object("options"), tables};
  Reply reply = operation.run(request);
  request.options.reject_unknown();
  return reply;
}

Message failure(const char* kind, const std::exception& error, json::object details = {}) {
  details["kind"] = kind;
  details["message"] = error.what();
  return {json_text(json::object{{"error", std::move(details)}})};
}

}  // namespace

Reply& Reply::add(Table table) {
  tables.push_back(std::move(table));
  return *this;
}

Reply& Reply::number(std::string_view key, double value) {
  fields[key] = std::isfinite(value) ? json::value(value) : json::value();
  return *this;
}

Message call(std::span<const Operation> operations, std::string_view request,
             std::span<const double> cells) {
  try {
    return write_reply(run(operations, request, cells));
  } catch (const InputError& error) {
    return failure("input", error, {{"field", error.field()}});
  } catch (const PartsNeeded& error) {
    return failure("parts", error,
                   {{"parts", json::array(error.parts.begin(), error.parts.end())}});
  } catch (const std::exception& error) {
    return failure("fault", error);
  }
}

}  // namespace povcast
