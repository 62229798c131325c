#pragma once

#include <span>
#include <vector>

#include "scorecard/card.hpp"
#include "targeting/roc.hpp"

namespace povcast::scorecard {

/// A row for each score, from a logit of poverty on the score. `tallies` run from 0 to 100.
std::vector<LookupRow> smooth_lookup(std::span<const targeting::Tally> tallies);

/// The paper's look-up: the share who are poor in each range of five scores. A range that holds
/// nobody takes the smooth look-up's figure.
std::vector<LookupRow> banded_lookup(std::span<const targeting::Tally> tallies);

}  // namespace povcast::scorecard
