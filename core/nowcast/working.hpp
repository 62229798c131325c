#pragma once

#include <vector>

#include "nowcast/scenario.hpp"

namespace povcast {

/// One survey's share of an estimate, or the model's.
struct WorkingPart {
  /// Null for the model.
  const Survey* survey;
  double weight;
  /// The survey's mean, or the model's median in its own year.
  double start;
  double start_time;
  double start_rate;
  /// What everyone's welfare is multiplied by.
  double scale;
  /// The line over the scale: the people below it in the survey are the poor of the year.
  double line_in_survey;
  double rate;
};

/// One year's growth. Going back in time, the factor divides where it would have multiplied.
struct WorkingStep {
  size_t part;
  int year;
  /// Real growth a head, and for the whole economy.
  double growth;
  double total_growth;
  GrowthSource source;
  /// The share of this year's growth that the survey had already seen, or had yet to see.
  double overlap;
  double factor;
  double running_factor;
};

struct Working {
  double pass_through;
  std::vector<WorkingPart> parts{};
  std::vector<WorkingStep> steps{};
};

/// The steps from survey to baseline estimate, for a reader to redo by hand.
Working working(const LinedUpEconomy& economy, int year, double line);

/// Growth of the whole economy, given growth a head.
double total_growth(const Economy& economy, int year, double growth);

}  // namespace povcast
