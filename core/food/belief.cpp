#include "food/belief.hpp"

#include <algorithm>
#include <cmath>

#include "base/missing.hpp"

namespace povcast::food {

std::vector<double> Belief::values_to_draw() const {
  constexpr int kStepsInDeviation = 4;
  constexpr int kSteps = 14;
  std::vector<double> values;
  for (const Normal& curve : {prior, data, posterior}) {
    // A faint prior is flat, and its tails would leave no room for the other curves.
    const double deviation = std::min(curve.deviation, std::max(data.deviation, 0.2));
    for (int step = -kSteps; step <= kSteps && is_known(curve.mean); ++step) {
      values.push_back(curve.mean + step * deviation / kStepsInDeviation);
    }
  }
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

std::vector<Belief> beliefs_of(std::span<const Transition> transitions, const ExpertPrior& prior) {
  constexpr int kConstant = 2;
  const Var alone = fit_var(transitions);
  const Var together = fit_var(transitions, prior);
  std::vector<Belief> beliefs;
  for (const int state : {0, 1}) {
    for (const int term : {0, 1, kConstant}) {
      const auto estimate = [&](const Var& var) {
        return Normal{var.coefficients(term, state), var.standard_error(term, state)};
      };
      Normal before{kMissing, kMissing};
      if (term != kConstant && prior.strength > 0) {
        const double scale = std::sqrt(2 * alone.errors(state, state) / alone.errors.trace());
        before = {term == state ? prior.persistence : 0, scale * prior.deviation()};
      }
      beliefs.push_back({kStateNames[state], term == kConstant ? "constant" : kStateNames[term],
                         before, estimate(alone), estimate(together)});
    }
  }
  return beliefs;
}

}  // namespace povcast::food
