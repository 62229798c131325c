#pragma once

#include "scorecard/build/selection.hpp"
#include "scorecard/card.hpp"

namespace povcast::scorecard {

/// Words a question from its column. Bands of numbers rise, and neighbours with the same points
/// are joined. Other answers run from the fewest points to the most.
Question word_question(const ScoredQuestion& scored);

}  // namespace povcast::scorecard
