#include "base/json.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

[[noreturn]] void refuse(std::string_view key, const json::value& value, std::string_view kind) {
  const std::string shown = value.is_string() ? std::string(value.get_string()) : json_text(value);
  throw InputError(std::string(key),
                   join({"The ", key, " cannot be ", in_quotes(shown), ". Give ", kind, "."}));
}

double as_number(const json::value& value, std::string_view key) {
  if (value.is_int64()) return static_cast<double>(value.get_int64());
  if (value.is_uint64()) return static_cast<double>(value.get_uint64());
  if (!value.is_double()) refuse(key, value, "a number");
  return value.get_double();
}

std::string_view as_text(const json::value& value, std::string_view key) {
  if (!value.is_string()) refuse(key, value, "text");
  return value.get_string();
}

}  // namespace

json::value parse_json(std::string_view text, const std::string& what) {
  json::parse_options options;
  options.numbers = json::number_precision::precise;
  boost::system::error_code error;
  json::value value = json::parse(text, error, {}, options);
  // Boost's own message would show the path that it was built in.
  if (error) throw InputError(what, join({"The ", what, " is not valid JSON."}));
  return value;
}

std::string json_text(const json::value& value) { return json::serialize(value); }

Fields::Fields(const json::value& value, std::string_view what) : object_(value.if_object()) {
  if (object_ == nullptr) refuse(what, value, "an object");
}

const json::value* Fields::find(std::string_view key) {
  if (!std::ranges::contains(asked_, key)) asked_.push_back(key);
  const json::value* value = object_->if_contains(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

const json::value& Fields::require(std::string_view key) {
  const json::value* value = find(key);
  if (value == nullptr) {
    throw InputError(std::string(key), join({"A value for ", in_quotes(key), " is needed."}));
  }
  return *value;
}

double Fields::number(std::string_view key) { return as_number(require(key), key); }

double Fields::number(std::string_view key, double fallback) {
  return has(key) ? number(key) : fallback;
}

int Fields::whole(std::string_view key, int low, int high) {
  return check_whole(std::string(key), number(key), low, high);
}

bool Fields::flag(std::string_view key) {
  const json::value* value = find(key);
  if (value == nullptr) return false;
  if (!value->is_bool()) refuse(key, *value, "true or false");
  return value->get_bool();
}

std::string_view Fields::text(std::string_view key) { return as_text(require(key), key); }

Fields Fields::object(std::string_view key) { return {require(key), key}; }

std::span<const json::value> Fields::list(std::string_view key) {
  const json::value* value = find(key);
  if (value == nullptr) return {};
  if (const json::array* items = value->if_array()) return {items->data(), items->size()};
  return {value, 1};
}

std::vector<double> Fields::numbers(std::string_view key) {
  std::vector<double> values;
  for (const json::value& item : list(key)) values.push_back(as_number(item, key));
  return values;
}

std::vector<std::string_view> Fields::texts(std::string_view key) {
  std::vector<std::string_view> values;
  for (const json::value& item : list(key)) values.push_back(as_text(item, key));
  return values;
}

std::vector<Fields> Fields::objects(std::string_view key) {
  std::vector<Fields> values;
  for (const json::value& item : list(key)) values.emplace_back(item, key);
  return values;
}

void Fields::reject_unknown() const {
  for (const auto& entry : *object_) {
    if (std::ranges::find(asked_, std::string_view(entry.key())) != asked_.end()) continue;
    const std::string remedy =
        asked_.empty() ? "This operation takes none" : "Use " + either_of(asked_);
    throw InputError(entry.key(),
                     join({"There is no option ", in_quotes(entry.key()), ". ", remedy, "."}));
  }
}

size_t Fields::position_among(std::span<const std::string_view> names, std::string_view name,
                              std::string_view key) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) refuse(key, json::value(name), either_of(names));
  return static_cast<size_t>(found - names.begin());
}

}  // namespace povcast
