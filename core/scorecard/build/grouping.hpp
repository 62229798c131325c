#pragma once

#include <cstdint>
#include <vector>

#include "learn/factor_design.hpp"
#include "scorecard/build/survey.hpp"
#include "targeting/roc.hpp"

namespace povcast::scorecard {

/// A text column with more distinct answers than this cannot be a question.
inline constexpr size_t kMostTextAnswers = 120;

/// An indicator's values gathered into the few answers that a card can offer.
struct Grouping {
  const Indicator* indicator;
  /// The answer that each distinct value falls in.
  std::vector<uint8_t> answer_of{};
  /// The poor and the rest, at the first line, who gave each answer.
  std::vector<targeting::Tally> tallies{};

  /// A blank counts as the commonest answer.
  learn::Factor factor(const Rows& rows) const;
};

/// Cuts numbers into bands of like size, or merges each rare text into the common answer whose
/// poverty rate is nearest. It looks only at `rows`.
Grouping group_answers(const Indicator& indicator, const Survey& survey, const Rows& rows);

}  // namespace povcast::scorecard
