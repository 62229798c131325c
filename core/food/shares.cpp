#include "food/shares.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "food/inverse_transform.hpp"

namespace povcast::food {

Shares checked_shares(std::span<const double> values) {
  if (values.size() != 3) {
    throw InputError("shares", "Give three shares: Phase 1, Phase 2, and Phase 3 or worse.");
  }
  double sum = 0;
  for (const double value : values) sum += check_rate("shares", value, 0, 1);
  if (sum == 0) throw InputError("shares", "The shares are all zero, so no one is classified.");
  constexpr double kRounding = 0.0015;
  if (std::abs(sum - 1) > kRounding) {
    throw InputError("shares", join({"The three shares sum to ", number_text(100 * sum),
                                     "%. They must sum to 100%."}));
  }
  return normalised({values[0], values[1], values[2]});
}

Shares normalised(Shares people) {
  const double sum = people[0] + people[1] + people[2];
  for (double& part : people) part /= sum;
  return people;
}

Pair to_states(const Shares& shares) {
  const Shares roots =
      normalised({std::sqrt(shares[0]), std::sqrt(shares[1]), std::sqrt(shares[2])});
  const auto logit = [](double p) { return std::log((p + kStateMargin) / (1 + kStateMargin - p)); };
  return {logit((1 + roots[0] - roots[1]) / 2), logit(1 - roots[2])};
}

Shares from_states(const Pair& states) {
  using One = Eigen::Array<double, 1, 1>;
  const auto shares = shares_of_states(One(states[0]), One(states[1]));
  return {shares[0].value(), shares[1].value(), shares[2].value()};
}

Pair to_angles(const Shares& shares) {
  const auto angle = [](double share) { return std::asin(std::sqrt(std::min(share, 1.0))); };
  return {angle(shares[1] + shares[kCrisis]), angle(shares[kCrisis])};
}

double share_at(double angle) {
  return std::pow(std::sin(std::clamp(angle, 0.0, std::numbers::pi / 2)), 2);
}

}  // namespace povcast::food
