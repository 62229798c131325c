#pragma once

#include "api/door.hpp"

namespace povcast {

/// wasm/nowcast/types.ts describes each operation's options and reply.
std::span<const Operation> nowcast_operations();
std::span<const Operation> training_operations();

/// Loading a release, and looking things up in it.
Reply open_release(Request& request);
Reply add_part(Request& request);
Reply answer_places(Request& request);
Reply answer_surveys(Request& request);
Reply answer_backtest(Request& request);
Reply answer_track_record(Request& request);

/// Estimates.
Reply answer_nowcast(Request& request);
Reply answer_working(Request& request);
Reply answer_histogram(Request& request);
Reply answer_money(Request& request);
Reply answer_position(Request& request);
Reply answer_compare(Request& request);
Reply answer_parametric(Request& request);

/// Scenarios.
Reply answer_impact(Request& request);
Reply answer_brief_impact(Request& request);
Reply answer_solve(Request& request);

}  // namespace povcast
