#pragma once

#include "api/door.hpp"

namespace povcast::lab {

/// wasm/lab/types.ts describes the options and replies.
std::span<const Operation> operations();

Reply answer_learn(Request& request);
Reply answer_screen(Request& request);
Reply answer_synthetic(Request& request);
Reply answer_patterns(Request& request);
Reply answer_trial(Request& request);
Reply answer_rank(Request& request);
Reply answer_grid_parts(Request& request);
Reply answer_grid_part(Request& request);
Reply answer_grid_summary(Request& request);
Reply answer_impute(Request& request);
Reply answer_importance(Request& request);
Reply answer_profile(Request& request);

}  // namespace povcast::lab
