#pragma once

#include <string_view>

#include "base/json.hpp"
#include "scorecard/card.hpp"

namespace povcast::scorecard {

inline constexpr std::string_view kCardFormat = "povcast-scorecard";
inline constexpr int kCardVersion = 1;

/// Throws InputError, naming the question, answer or line, unless the card is whole.
Card read_card(Fields fields);

json::object write_card(const Card& card, std::string_view id, std::string_view name);

/// Reads `alpha` and `alphaKind`. Alpha is a ratio of sample sizes in some papers and of standard
/// errors in others, so it is refused without its kind.
double read_variance_factor(Fields& fields);

}  // namespace povcast::scorecard
