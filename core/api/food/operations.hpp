#pragma once

#include "api/door.hpp"

namespace povcast::food {

/// wasm/food/types.ts describes each operation's options and reply.
std::span<const Operation> operations();
std::span<const Operation> training_operations();

/// Loading a series, and looking things up in it.
Reply open_series(Request& request);
Reply answer_countries(Request& request);
Reply answer_history(Request& request);
Reply answer_backtest(Request& request);

Reply answer_simulation(Request& request);

/// The paper's working.
Reply answer_transform(Request& request);
Reply answer_persistence(Request& request);
Reply answer_drivers(Request& request);
Reply answer_coefficients(Request& request);

}  // namespace povcast::food
