#pragma once

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace povcast {

namespace json = boost::json;

/// Throws InputError, naming `what`, unless the text is JSON nested at most 32 deep.
json::value parse_json(std::string_view text, const std::string& what);

std::string json_text(const json::value& value);

/// Reads the fields of a JSON object, and throws InputError for any of the wrong type.
/// A null field counts as absent. The object must outlive the reader and the texts it returns.
class Fields {
 public:
  Fields(const json::value& value, std::string_view what);

  bool has(std::string_view key) { return find(key) != nullptr; }

  double number(std::string_view key);
  double number(std::string_view key, double fallback);
  int whole(std::string_view key, int low, int high);
  bool flag(std::string_view key);
  std::string_view text(std::string_view key);
  Fields object(std::string_view key);

  /// The list readers take a lone value as a list of one, and an absent field as an empty list.
  std::span<const json::value> list(std::string_view key);
  std::vector<double> numbers(std::string_view key);
  std::vector<std::string_view> texts(std::string_view key);
  std::vector<Fields> objects(std::string_view key);

  /// The enumerator whose position in `names` holds the field's text.
  template <typename Enum>
  Enum choice(std::string_view key, std::span<const std::string_view> names) {
    return static_cast<Enum>(position_among(names, text(key), key));
  }

  /// Throws if the object holds a field that nothing has asked for.
  void reject_unknown() const;

  static size_t position_among(std::span<const std::string_view> names, std::string_view name,
                               std::string_view key);

 private:
  const json::value* find(std::string_view key);
  const json::value& require(std::string_view key);

  const json::object* object_;
  std::vector<std::string_view> asked_;
};

}  // namespace povcast
