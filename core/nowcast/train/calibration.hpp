#pragma once

#include <span>
#include <vector>

#include "nowcast/range.hpp"

namespace povcast {

/// A prediction of one survey's rate at one line, and what the survey found.
struct Trial {
  /// A position among the release's economies.
  size_t economy;
  size_t region;
  /// Numbers the surveys, so that a survey's lines stay together in a fold.
  size_t survey;
  int year;
  WelfareType type;
  double age;
  double line;
  Component people;
  double predicted;
  double actual;
  /// The log of the survey's mean over the predicted one.
  double mean_error;
  double weight = 1;
};

/// The same trials, weighted so that each economy counts once.
std::vector<Trial> weighted_by_economy(std::vector<Trial> trials);

/// The law under which 90% of the trials fall within their range, at every age and rate.
ErrorLaw fit_error_law(std::span<const Trial> trials);

/// Fits the laws for both welfare types, and the 50% range.
RangeModel calibrate(std::vector<Trial> trials);

Doubt doubt_about(const Trial& trial, const RangeModel& model);

/// An error in units of its usual size.
struct DatedError {
  /// Errors of the same period may have a common cause.
  int period;
  size_t region;
  double error;
};

/// How alike different economies' errors of one period are. A common bias counts as shared.
Sharing measure_sharing(std::span<const DatedError> errors);

}  // namespace povcast
