#pragma once

#include "base/json.hpp"
#include "food/options.hpp"

namespace povcast::food {

/// Reads `model`, `prior` and `persistence`.
void read_method(Fields& fields, Options& options);

/// Reads a simulation's options, and refuses any that its model would ignore.
Options read_options(Fields& fields);

}  // namespace povcast::food
