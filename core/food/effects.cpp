#include "food/effects.hpp"

#include <algorithm>
#include <cmath>

#include "base/normal.hpp"

namespace povcast::food {
namespace {

Normal posterior(const Effect& effect) {
  const double weight = effect.data_weight();
  const double deviation = effect.data.deviation * std::sqrt(weight);
  const double mean = weight * effect.data.mean + (1 - weight) * effect.paper.mean;
  // Further below zero, the tail that is left is too thin to compute.
  constexpr double kMostDeviations = 20;
  return {std::max(mean, -kMostDeviations * deviation), deviation};
}

}  // namespace

double Effect::own_slope() const {
  return data.mean > data.deviation ? data.mean - data.deviation * data.deviation / data.mean : 0;
}

double Effect::mean() const {
  const auto [centre, deviation] = posterior(*this);
  const double z = centre / deviation;
  return centre + deviation * density_at({}, z) / normal_cdf(z);
}

double Effect::quantile(double share) const {
  const auto [centre, deviation] = posterior(*this);
  return centre - deviation * probit((1 - share) * normal_cdf(centre / deviation));
}

double Effect::data_weight() const {
  return 1 / (1 + std::pow(data.deviation / paper.deviation, 2));
}

bool Effect::is_pinned_down() const { return data.mean + probit(kLowEnd) * data.deviation > 0; }

Effects for_shocks(Effects effects) {
  for (auto& of_driver : effects) {
    if (of_driver[1].is_pinned_down()) continue;
    for (Effect& effect : of_driver) {
      effect.data.deviation = std::max(effect.data.deviation, effect.paper.deviation);
    }
  }
  return effects;
}

Slopes slopes_of(const Effects& effects) {
  Slopes slopes;
  for (size_t driver = 0; driver < effects.size(); ++driver) {
    slopes[driver] = {effects[driver][0].own_slope(), effects[driver][1].own_slope()};
  }
  return slopes;
}

Pair lift(const Slopes& slopes, const Pressures& pressures) {
  Pair sum{};
  for (size_t driver = 0; driver < slopes.size(); ++driver) {
    for (const size_t angle : {0, 1}) sum[angle] += slopes[driver][angle] * pressures[driver];
  }
  return sum;
}

}  // namespace povcast::food
