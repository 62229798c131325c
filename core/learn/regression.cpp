#include "learn/regression.hpp"

#include <algorithm>
#include <numeric>

namespace povcast::learn {
namespace {

constexpr int kMostSteps = 100;
constexpr int kMostHalvings = 30;
/// Convergence is quadratic, so the step that gains this little leaves far less still to gain.
constexpr double kLeastGainPerWeight = 1e-7;
/// Keeps a step finite where every row is far from the fit.
constexpr double kLeastCurvature = 1e-6;

double dot(Values left, Values right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

}  // namespace

Derivatives derivatives_at(const Regression& regression, Values predictions) {
  Derivatives result{Vector(predictions.size()), Vector(predictions.size())};
  for (size_t row = 0; row < predictions.size(); ++row) {
    double slope = regression.outcomes[row] - predictions[row];
    double curvature = 1;
    if (regression.kind == Regression::Kind::kLogit) {
      const double chance = logistic(predictions[row]);
      slope = regression.outcomes[row] - chance;
      curvature = chance * (1 - chance);
    } else if (regression.kind == Regression::Kind::kQuantile) {
      const double below = logistic(-slope / regression.bandwidth);
      slope = regression.quantile - below;
      curvature = below * (1 - below) / regression.bandwidth;
    }
    result.slopes[row] = regression.weights[row] * slope;
    result.curvatures[row] = regression.weights[row] * std::max(curvature, kLeastCurvature);
  }
  return result;
}

Vector fit(const Design& design, const Regression& regression, Vector start) {
  Vector coefficients = std::move(start);
  coefficients.resize(design.width());
  const double total = std::accumulate(regression.weights.begin(), regression.weights.end(), 0.0);
  Derivatives here = derivatives_at(regression, design.predict(coefficients));
  Vector slope = design.sums(here.slopes);
  const auto slope_along = [&](Values step) {
    return dot(slope, step) -
           regression.ridge * dot(Values(coefficients).subspan(1), step.subspan(1));
  };
  for (int steps = 0; steps < kMostSteps; ++steps) {
    const Vector step =
        newton_step(design.gram(here.curvatures), slope, coefficients, regression.ridge);
    const double gain = slope_along(step);
    const bool is_last =
        regression.kind == Regression::Kind::kLeastSquares || gain < kLeastGainPerWeight * total;
    const Vector from = coefficients;
    double length = 1;
    for (int halvings = 0; halvings < kMostHalvings; ++halvings, length /= 2) {
      for (size_t i = 0; i < step.size(); ++i) coefficients[i] = from[i] + length * step[i];
      if (is_last) return coefficients;
      here = derivatives_at(regression, design.predict(coefficients));
      slope = design.sums(here.slopes);
      // The loss is convex, so a step has gone too far only if it now climbs.
      if (slope_along(step) > -gain / 10) break;
    }
  }
  return coefficients;
}

}  // namespace povcast::learn
