#pragma once

#include <cstdint>

#include "base/table.hpp"
#include "scorecard/card.hpp"

namespace povcast::scorecard {

struct DemoOptions {
  size_t households = 3000;
  uint32_t seed = 1;
  /// The same households at a later visit, when most are a little better off.
  bool is_follow_up = false;
};

/// A synthetic survey that answers the card's questions and a few others. Each household spends
/// less than 100 with the likelihood that the card gives it at `line`.
Table demo_survey(const Card& card, size_t line, const DemoOptions& options);

}  // namespace povcast::scorecard
