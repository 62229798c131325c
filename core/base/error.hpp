#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace povcast {

/// Something that the caller can put right. The message names the value and a remedy.
class InputError : public std::runtime_error {
 public:
  InputError(std::string field, const std::string& message)
      : std::runtime_error(message), field_(std::move(field)) {}

  /// The option, column or file at fault.
  const std::string& field() const { return field_; }

 private:
  std::string field_;
};

/// The caller should load these parts of the trained data, and then ask again.
class PartsNeeded : public std::runtime_error {
 public:
  explicit PartsNeeded(std::vector<std::string_view> names)
      : std::runtime_error("Some of the data has not been loaded."), parts(std::move(names)) {}

  std::vector<std::string_view> parts;
};

}  // namespace povcast
