#pragma once

#include <string>
#include <vector>

#include "learn/stepwise.hpp"
#include "scorecard/build/grouping.hpp"

namespace povcast::scorecard {

/// The indicators that pass screening in a sample, with the highest uncertainty coefficient first.
struct Candidates {
  std::vector<Grouping> groupings{};
  /// Their answers in that sample.
  std::vector<learn::Factor> factors{};
};

/// Pinned indicators always pass. Throws InputError if none does.
Candidates screen(const Survey& survey, const Rows& rows,
                  const std::vector<std::string>& pinned = {});

/// Judges log-odds of poverty by c. The spans must outlive the result.
learn::Merit merit_by_c(learn::Values poor, learn::Values weights);

struct SelectionOptions {
  size_t questions = 10;
  /// Indicators to take first, in this order.
  std::vector<std::string> pinned{};
};

struct ScoredQuestion {
  Grouping grouping;
  /// For each answer.
  std::vector<int> points;
};

/// One indicator's c at one step.
struct Contender {
  size_t step;
  const Indicator* indicator;
  double c;
  bool is_taken;
};

struct Selection {
  std::vector<ScoredQuestion> questions{};
  std::vector<Contender> contenders{};

  std::vector<int> scores(const Rows& rows) const;
};

/// Forward stepwise logit on c, turned into points (Chen and Schreiner, 2009, section 3).
Selection select_questions(const Survey& survey, const Rows& rows, const SelectionOptions& options);

/// Turns each answer's effect on the log-odds of poverty into whole points. Every question's
/// poorest answer gets 0, and the least poor answers add up to 100.
std::vector<std::vector<int>> to_points(const std::vector<learn::Values>& effects);

}  // namespace povcast::scorecard
