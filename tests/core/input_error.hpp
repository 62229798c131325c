#pragma once

#include <functional>
#include <string>

#include "base/error.hpp"

namespace povcast {

/// The message of the InputError that `action` throws, or an empty text if it throws none.
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

}  // namespace povcast
