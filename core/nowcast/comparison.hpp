#pragma once

#include "nowcast/estimate.hpp"

namespace povcast {

/// One rate minus another.
struct Difference {
  double value;
  Interval outer{};
  Interval inner{};
  /// The two rest on surveys that measure welfare in different ways.
  bool is_unlike = false;

  bool is_too_close() const { return outer.low <= 0 && outer.high >= 0; }
};

/// `place` minus `other`, in one year. Errors that the two share partly cancel.
Difference between_places(Snapshot& snapshot, const Place& place, const Place& other, double line);

/// `later` minus `earlier`. Two years carried from one survey share the nearer one's error.
Difference between_years(Snapshot& earlier, Snapshot& later, const Place& place, double line);

}  // namespace povcast
