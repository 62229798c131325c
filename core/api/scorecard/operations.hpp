#pragma once

#include <span>

#include "api/door.hpp"

namespace povcast::scorecard {

/// wasm/scorecard/types.ts describes their options and replies.
std::span<const Operation> operations();

Reply answer_check_card(Request& request);
Reply answer_household(Request& request);
Reply answer_scores(Request& request);
Reply answer_rates(Request& request);
Reply answer_change(Request& request);
Reply answer_sample_size(Request& request);
Reply answer_demo_survey(Request& request);

Reply answer_accuracy(Request& request);
Reply answer_targeting(Request& request);

Reply answer_build_card(Request& request);
Reply answer_compare_methods(Request& request);

}  // namespace povcast::scorecard
