#include "welfare/fit.hpp"

#include <algorithm>
#include <cmath>

#include "base/least_squares.hpp"
#include "base/normal.hpp"
#include "welfare/inequality.hpp"
#include "welfare/poverty.hpp"

namespace povcast {
namespace {

// How far each published figure may be missed, as a standard deviation.
constexpr double kMeanTolerance = 5e-5;  // relative
constexpr double kGiniTolerance = 1e-4;
constexpr double kDecileTolerance = 1e-3;  // relative
constexpr double kGapTolerance = 1.5e-4;
constexpr double kLogMeasureTolerance = 2e-3;  // relative

// The prior: the log of the curve's steepness wanders with rank, and is read with sampling noise.
constexpr double kWanderVariance = 0.005;
constexpr double kTailWander = 0.3;
constexpr double kEffectiveSampleSize = 5000;

double probit_of(double rate) {
  if (rate <= 0) return -kEdgeProbit;
  return rate >= 1 ? kEdgeProbit : std::clamp(probit(rate), -kEdgeProbit, kEdgeProbit);
}

/// Adds a pin in its place, unless it repeats or contradicts those already there.
void add_pin(std::vector<Knot>& pins, double rate, double welfare) {
  if (!is_known(rate) || !(welfare > kWelfareFloor)) return;
  const Knot pin{probit_of(rate), welfare, true};
  const auto next = std::ranges::lower_bound(pins, welfare, {}, &Knot::welfare);
  if (next != pins.end() && (next->welfare == welfare || next->probit < pin.probit)) return;
  if (next != pins.begin() && std::prev(next)->probit > pin.probit) return;
  pins.insert(next, pin);
}

/// The scale against which a typical survey's log welfare is nearly straight: between the probit
/// (log-normal) and the logit (log-logistic).
double straightening_scale(double probit) {
  return (1.7 * probit + std::log(normal_cdf(probit) / normal_cdf(-probit))) / 2;
}

/// Least squares over one parameter for each stretch between knots: the log of its steepness.
/// Any values give a rising curve, and stretches between two pins are scaled to meet them.
class SplineProblem {
 public:
  SplineProblem(const SurveySummary& summary, std::span<const Knot> pins)
      : summary_(summary), knots_(lay_out_knots(pins)) {
    for (size_t i = 1; i < knots_.size(); ++i) {
      const double from = knots_[i - 1].probit;
      const double to = knots_[i].probit;
      if (from == to) continue;
      stretches_.push_back({i, (from + to) / 2, straightening_scale(to) - straightening_scale(from),
                            normal_cdf(to) - normal_cdf(from)});
    }
  }

  std::vector<Knot> solve() {
    const std::vector<double> start(stretches_.size(), std::log(known_or(summary_.gini, 0.4)));
    place_knots(least_squares([this](auto values) { return residuals(values); }, start));
    return knots_;
  }

 private:
  struct Stretch {
    size_t end;  ///< the knot at its upper end
    double middle;
    double length;  ///< on the straightening scale
    double people;
  };

  /// Sets the free knots' welfare, and returns each knot's rise in log welfare over the last.
  std::vector<double> place_knots(std::span<const double> log_steepness) {
    constexpr double kSteepest = 2;
    constexpr double kFlattest = -10;
    std::vector<double> rises(knots_.size());
    for (size_t i = 0; i < stretches_.size(); ++i) {
      rises[stretches_[i].end] =
          stretches_[i].length * std::exp(std::clamp(log_steepness[i], kFlattest, kSteepest));
    }
    const auto first_pin =
        static_cast<size_t>(std::ranges::find_if(knots_, &Knot::pinned) - knots_.begin());
    size_t last_pin = first_pin;
    double total = 0;
    for (size_t i = first_pin + 1; i < knots_.size(); ++i) {
      total += rises[i];
      if (!knots_[i].pinned) continue;
      const double wanted = std::log(knots_[i].welfare / knots_[last_pin].welfare);
      for (size_t j = last_pin + 1; j <= i && total > 0; ++j) rises[j] *= wanted / total;
      last_pin = i;
      total = 0;
    }
    for (size_t i = first_pin; i > 0; --i) {
      knots_[i - 1].welfare = knots_[i].welfare * std::exp(-rises[i]);
    }
    for (size_t i = first_pin + 1; i < knots_.size(); ++i) {
      if (!knots_[i].pinned) knots_[i].welfare = knots_[i - 1].welfare * std::exp(rises[i]);
    }
    return rises;
  }

  std::vector<double> residuals(std::span<const double> log_steepness) {
    std::vector<double> errors;
    add_roughness(log_steepness, place_knots(log_steepness), errors);
    add_misfit(errors);
    return errors;
  }

  void add_roughness(std::span<const double> log_steepness, std::span<const double> rises,
                     std::vector<double>& errors) const {
    double previous = 0;
    for (size_t i = 0; i < stretches_.size(); ++i) {
      const Stretch& here = stretches_[i];
      const double steepness = std::log(rises[here.end] / here.length);
      // Scaling between pins leaves the parameters' common level free; this holds it in place.
      errors.push_back(log_steepness[i] - steepness);
      if (i > 0) {
        const Stretch& before = stretches_[i - 1];
        const double depth = (here.middle + before.middle) / 2;
        const double wander =
            kWanderVariance * (here.middle - before.middle) * (1 + kTailWander * depth * depth);
        const double noise = (1 / here.people + 1 / before.people) / kEffectiveSampleSize;
        errors.push_back((steepness - previous) / std::sqrt(wander + noise));
      }
      previous = steepness;
    }
  }

  void add_misfit(std::vector<double>& errors) const {
    const Curve curve = spline_curve(knots_);
    const std::array people{Component{&curve}};
    const auto insist = [&](double error) {
      if (is_known(error)) errors.push_back(error);
    };
    // Figures from grouped data can contradict each other, so a large miss here costs little more.
    const auto prefer = [&](double error) { insist(3 * std::asinh(error / 3)); };

    insist(std::log(mean(people) / summary_.mean) / kMeanTolerance);
    insist((spread(people).gini - summary_.gini) / kGiniTolerance);
    const std::array<double, 10> deciles = decile_shares(people);
    for (size_t i = 0; i < deciles.size(); ++i) {
      prefer(std::log(deciles[i] / summary_.deciles[i]) / kDecileTolerance);
    }
    for (const PublishedLine& published : summary_.lines) {
      const Poverty fitted = poverty(people, published.line);
      const double tolerance = kGapTolerance * std::sqrt(published.rate + 0.01);
      prefer((fitted.gap - published.gap) / tolerance);
      prefer((fitted.severity - published.severity) / tolerance);
    }
    prefer(std::log(mean_log_deviation(people) / summary_.mean_log_deviation) /
           kLogMeasureTolerance);
    prefer(std::log(prosperity_gap(people) / summary_.prosperity_gap) / kLogMeasureTolerance);
  }

  const SurveySummary& summary_;
  std::vector<Knot> knots_;
  std::vector<Stretch> stretches_;
};

}  // namespace

std::vector<Knot> fit_knots(const SurveySummary& summary) {
  std::vector<Knot> pins;
  double nobody_below = 0;
  double everyone_below = kNoLimit;
  for (const PublishedLine& published : summary.lines) {
    if (probit_of(published.rate) == -kEdgeProbit) {
      nobody_below = std::max(nobody_below, published.line);
    } else if (probit_of(published.rate) == kEdgeProbit) {
      everyone_below = std::min(everyone_below, published.line);
    } else {
      add_pin(pins, published.rate, published.line);
    }
  }
  add_pin(pins, 0.5, summary.median);
  if (summary.societal.rate > 0 && summary.societal.rate < 1) {
    add_pin(pins, summary.societal.rate, summary.societal.line);
  }

  // A rate of 0 or 100% only bounds the curve, so it is pinned only if the curve crosses it.
  while (true) {
    std::vector<Knot> knots = SplineProblem(summary, pins).solve();
    const size_t pinned = pins.size();
    if (knots.front().welfare < nobody_below) add_pin(pins, 0, nobody_below);
    if (knots.back().welfare > everyone_below) add_pin(pins, 1, everyone_below);
    if (pins.size() == pinned) return knots;
  }
}

}  // namespace povcast
