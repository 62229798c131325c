#pragma once

#include "lab/survey.hpp"

namespace povcast::lab {

struct Axis {
  double low;
  double high;
};

/// The log of welfare, less a thousandth of the households at each end.
Axis welfare_axis(const Survey& survey);

struct ShapePoint {
  double at;
  double density;
  /// The share of weight at or below it.
  double cumulative;
};

/// A distribution at 51 even points. The density has a triangular kernel of two steps each way.
std::vector<ShapePoint> shape_of(Values values, Values weights, Axis axis);

}  // namespace povcast::lab
