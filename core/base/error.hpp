#pragma once

#include <stdexcept>
#include <string>
#include <utility>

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

}  // namespace povcast
