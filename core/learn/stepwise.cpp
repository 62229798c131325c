#include "learn/stepwise.hpp"

#include <algorithm>
#include <numeric>

namespace povcast::learn {
namespace {

/// The gram matrix with a factor's columns added after the others.
Vector bordered(Values gram, Values cross, size_t levels) {
  const size_t inner = cross.size() / levels;
  const size_t width = inner + levels;
  Vector result(width * width);
  for (size_t down = 0; down < inner; ++down) {
    std::copy_n(&gram[down * inner], inner, &result[down * width]);
    for (size_t level = 0; level < levels; ++level) {
      result[down * width + inner + level] = cross[down * levels + level];
      result[(inner + level) * width + down] = cross[down * levels + level];
    }
  }
  // A level's total against itself is its total against the intercept.
  for (size_t level = 0; level < levels; ++level) {
    result[(inner + level) * (width + 1)] = cross[level];
  }
  return result;
}

/// A quantile's loss is flat for an answer far from the fit, so its own curvature would send one
/// step far past the best.
void even_out(Vector& curvatures, Values weights) {
  const double mean = std::accumulate(curvatures.begin(), curvatures.end(), 0.0) /
                      std::accumulate(weights.begin(), weights.end(), 0.0);
  for (size_t row = 0; row < curvatures.size(); ++row) curvatures[row] = mean * weights[row];
}

}  // namespace

Stepwise::Stepwise(std::span<const Factor> factors, const Regression& regression)
    : factors_(factors),
      regression_(regression),
      design_(regression.outcomes.size()),
      coefficients_(fit(design_, regression)) {}

std::vector<Trial> Stepwise::try_each(const Merit& merit) const {
  auto [slopes, curvatures] = derivatives_at(regression_, predictions());
  if (regression_.kind == Regression::Kind::kQuantile) even_out(curvatures, regression_.weights);
  const Vector gram = design_.gram(curvatures);
  const Vector present_slope = design_.sums(slopes);
  std::vector<Trial> trials;
  for (size_t index = 0; index < factors_.size(); ++index) {
    if (std::ranges::contains(taken_, index)) continue;
    const Factor& factor = factors_[index];
    Vector slope = present_slope;
    for (const double sum : factor.sums(slopes)) slope.push_back(sum);
    Vector moved = coefficients_;
    moved.resize(slope.size());
    const Vector step =
        newton_step(bordered(gram, design_.cross(factor, curvatures), factor.levels),
                    std::move(slope), moved, regression_.ridge);
    std::ranges::transform(moved, step, moved.begin(), std::plus());
    Vector predicted = design_.predict(moved);
    const Values effects = Values(moved).last(factor.levels);
    for (size_t row = 0; row < predicted.size(); ++row)
      predicted[row] += effects[factor.codes[row]];
    trials.push_back({index, merit(predicted)});
  }
  std::ranges::stable_sort(trials, std::greater(), &Trial::merit);
  return trials;
}

void Stepwise::take(size_t factor) {
  taken_.push_back(factor);
  design_.add(factors_[factor]);
  coefficients_ = fit(design_, regression_, std::move(coefficients_));
}

}  // namespace povcast::learn
