#pragma once

#include <span>

#include "lab/models.hpp"
#include "lab/survey.hpp"

namespace povcast::lab {

/// The settings of Verme's table 10, or a quick part of them. Throws InputError unless the model is
/// a random forest, an elastic net or a network.
std::vector<learn::Settings> grid_for(const StudyModel& model, size_t predictors, bool is_full);

/// The weight classed rightly in each of two parts of the test half, as a share of that half.
struct GridScore {
  double first;
  double second;

  double accuracy() const { return first + second; }
};

/// Trains the candidates on a random half of the clusters and tests them on the other. Gives, for
/// each line in turn, each candidate's score.
std::vector<std::vector<GridScore>> score_grid(const Survey& survey,
                                               std::span<const learn::Settings> candidates,
                                               bool is_binary, std::span<const Vector> lines);

struct GridSummary {
  size_t best;
  double most;
  learn::Spread spread;
  /// Each part of the test half is scored with the candidate that did best on the other. Unlike
  /// `most`, this owes nothing to choosing on the households that are scored.
  double held_out;
};

GridSummary summarise_grid(std::span<const GridScore> scores);

}  // namespace povcast::lab
