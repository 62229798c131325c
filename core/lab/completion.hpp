#pragma once

#include "lab/sampling.hpp"
#include "learn/imputation.hpp"

namespace povcast::lab {

/// The rate if the households without a welfare are richer than they look by a share, `shift`.
struct ShiftedRate {
  double shift;
  learn::Pooled pooled;
};

struct Completion {
  /// From half as rich to twice as rich, by way of no shift.
  std::vector<ShiftedRate> rates;
  /// With the predictions taken at face value, and no error added.
  double plain_rate;
  /// For each household: its own welfare or else one imputation, and its chance of being poor.
  Vector welfare;
  Vector chances;
};

/// Estimates the poverty rate of `target` by multiple imputation of the log of welfare, with a
/// model of those in `source` who answered. The two must share their columns, and may be one
/// survey. The model is of welfare over the line, so lines that follow prices carry it across
/// years.
Completion complete(const Survey& source, Values source_lines, const Survey& target, Values lines,
                    const learn::Settings& settings, int imputations);

}  // namespace povcast::lab
