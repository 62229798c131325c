#pragma once

#include <string_view>

#include "scorecard/build/survey.hpp"

namespace povcast::scorecard {

/// Why a column cannot be a question at all. Empty if it can.
std::string_view why_unusable(const Indicator& indicator);

/// Why a usable column should be left out unless the user asks for it: it is an identifier or a
/// weight, it gives the outcome away, or it is often blank. Empty if there is no such reason.
std::string_view why_suspect(const Indicator& indicator, const Survey& survey);

}  // namespace povcast::scorecard
