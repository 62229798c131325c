#pragma once

#include <span>

#include "lab/survey.hpp"
#include "targeting/confusion.hpp"

namespace povcast::lab {

/// What a model achieved, and the weights a and b of Verme's objective a TP + b TN.
struct Outcome {
  targeting::Confusion confusion;
  double effective_size;
  /// The true rate less the predicted one.
  double difference;
  double positive_weight = 1.25;
  double negative_weight = 0.75;
};

struct Objective {
  const char* name;
  double (*value)(const Outcome&);
  /// Otherwise it is better nearer zero.
  bool is_maximised;
};

/// The rows of Verme's table 5, as shares or counts.
std::span<const Objective> objectives();

/// Each value's rank within its group, where 1 is the best and ties share the better rank.
Vector ranks_within(Values values, Values groups, bool is_maximised);

}  // namespace povcast::lab
