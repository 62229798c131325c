#include "nowcast/train/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "base/statistics.hpp"

namespace povcast {
namespace {

constexpr double kOuterShare = 0.9;
constexpr double kInnerShare = 0.5;

/// A trial on the scale of angles, looking only in the direction of its miss.
struct Miss {
  double size;
  /// Angle for each unit of shift.
  double sensitivity;
  double log_age;
  double weight;
};

Miss miss_of(const Trial& trial, const ErrorLaw& law) {
  const double shift = law.at(trial.age).shift;
  const RateAngle angle(trial.predicted);
  const Reach reach = shift_reach(std::array{trial.people}, trial.line, angle, shift);
  const double miss = angle.turn_to(trial.actual);
  return {std::abs(miss), (miss < 0 ? reach.down : reach.up) / shift, std::log(trial.age),
          trial.weight};
}

/// The logs of the one-year shift and blur, and the power.
using Parameters = std::array<double, 3>;

ErrorLaw law_of(const Parameters& values) {
  return {{std::exp(values[0]), std::exp(values[1])}, values[2]};
}

double half_width(const Miss& miss, const ErrorLaw& law) {
  const double shifted = miss.sensitivity * law.at_one_year.shift;
  const double blur = law.at_one_year.blur;
  return std::sqrt(shifted * shifted + blur * blur) * std::exp(law.power * miss.log_age);
}

/// Quantile regression of the log miss on the log half-width, which weighs small and large alike.
double pinball_loss(std::span<const Miss> misses, const ErrorLaw& law) {
  double loss = 0;
  for (const Miss& miss : misses) {
    const double width = half_width(miss, law);
    loss += miss.weight * (1 - kOuterShare) * std::log(width);
    if (miss.size > width) loss += miss.weight * std::log(miss.size / width);
  }
  return loss;
}

/// A compass search, since the loss has corners.
Parameters minimise(const std::function<double(const Parameters&)>& loss, Parameters best) {
  // Ranges must widen with age, and no size may run off to zero on a handful of trials.
  constexpr Parameters kLeast{-5, -8, 0.1};
  constexpr Parameters kMost{1, 0, 1};
  constexpr int kHalvings = 6;
  double least_loss = loss(best);
  for (int halving = 0; halving < kHalvings;) {
    const Parameters before = best;
    for (size_t i = 0; i < 2 * best.size(); ++i) {
      const size_t axis = i / 2;
      Parameters trial = best;
      trial[axis] = std::clamp(trial[axis] + std::ldexp(i % 2 == 0 ? 0.25 : -0.25, -halving),
                               kLeast[axis], kMost[axis]);
      if (const double found = loss(trial); found < least_loss) {
        least_loss = found;
        best = trial;
      }
    }
    if (best == before) ++halving;
  }
  return best;
}

}  // namespace

std::vector<Trial> weighted_by_economy(std::vector<Trial> trials) {
  std::map<size_t, double> counts;
  for (const Trial& trial : trials) ++counts[trial.economy];
  for (Trial& trial : trials) trial.weight = 1 / counts[trial.economy];
  return trials;
}

ErrorLaw fit_error_law(std::span<const Trial> trials) {
  Parameters values{std::log(0.15), std::log(0.02), 0.4};
  // Sensitivity depends a little on the shift, so it is measured again after each fit.
  constexpr int kRounds = 3;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<Miss> misses;
    for (const Trial& trial : trials) misses.push_back(miss_of(trial, law_of(values)));
    values = minimise([&](const Parameters& tried) { return pinball_loss(misses, law_of(tried)); },
                      values);
  }
  return law_of(values);
}

RangeModel calibrate(std::vector<Trial> trials) {
  trials = weighted_by_economy(std::move(trials));
  RangeModel model;
  std::vector<Weighted> relative_misses;
  for (size_t type = 0; type < model.surveyed.size(); ++type) {
    std::vector<Trial> of_type = trials;
    std::erase_if(of_type,
                  [&](const Trial& trial) { return static_cast<size_t>(trial.type) != type; });
    const ErrorLaw& law = model.surveyed[type] = fit_error_law(of_type);
    for (const Trial& trial : of_type) {
      const Miss miss = miss_of(trial, law);
      relative_misses.push_back({miss.size / half_width(miss, law), miss.weight});
    }
  }
  model.inner_ratio =
      std::min(1.0, known_or(weighted_quantile(std::move(relative_misses), kInnerShare), 1));
  return model;
}

Doubt doubt_about(const Trial& trial, const RangeModel& model) {
  return doubt_about(std::array{trial.people}, trial.line, trial.predicted,
                     model.law_for(trial.type).at(trial.age), model.inner_ratio);
}

Sharing measure_sharing(std::span<const DatedError> errors) {
  // Wars and hyperinflations would otherwise be all that the correlation measures.
  const auto trimmed = [](const DatedError& each) { return std::clamp(each.error, -1.5, 1.5); };
  double squares = 0;
  std::array<Weighted, 2> products{Weighted{0, 0}, Weighted{0, 0}};
  for (size_t i = 0; i < errors.size(); ++i) {
    squares += trimmed(errors[i]) * trimmed(errors[i]);
    for (size_t j = 0; j < i; ++j) {
      if (errors[i].period != errors[j].period) continue;
      Weighted& sum = products[errors[i].region == errors[j].region ? 1 : 0];
      sum.value += trimmed(errors[i]) * trimmed(errors[j]);
      ++sum.weight;
    }
  }
  const auto correlation = [&](const Weighted& sum) {
    return known_or(sum.value / sum.weight / (squares / static_cast<double>(errors.size())), 0);
  };
  const double across = std::clamp(correlation(products[0]), 0.0, 1.0);
  return {across, std::clamp(correlation(products[1]), across, 1.0)};
}

}  // namespace povcast
