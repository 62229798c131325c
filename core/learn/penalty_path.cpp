#include "learn/penalty_path.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "learn/dataset.hpp"

namespace povcast::learn {
namespace {

Vector less(Values from, Values taken) {
  Vector result(from.size());
  std::ranges::transform(from, taken, result.begin(), std::minus());
  return result;
}

double dot(Values left, Values right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Adds `factor` times gram * coefficients to `sums`.
Vector add_product(Vector sums, double factor, Values gram, Values coefficients) {
  const size_t width = sums.size();
  for (size_t i = 0; i < width; ++i) {
    const double scaled = factor * coefficients[i];
    if (scaled == 0) continue;
    for (size_t j = 0; j < width; ++j) sums[j] += scaled * gram[i * width + j];
  }
  return sums;
}

/// Works from sums of squares and products alone, held-out error included.
class SquaresPath final : public PenaltyPath {
 public:
  SquaresPath(const Penalised& problem, const Vector& held, const Vector& kept)
      : outcome_(spread_of(problem.outcomes, kept)),
        held_gram_(problem.design.gram(held)),
        gram_(less(problem.gram, held_gram_)),
        // glmnet standardises the outcome, which divides the ridge by its deviation.
        descent_(gram_, problem.is_free, problem.mixing,
                 outcome_.deviation > 0 ? (1 - problem.mixing) / outcome_.deviation : 0) {
    Vector held_terms(held.size());
    Vector kept_terms(held.size());
    for (size_t row = 0; row < held.size(); ++row) {
      const double centred = problem.outcomes[row] - outcome_.mean;
      held_terms[row] = held[row] * centred;
      kept_terms[row] = kept[row] * centred;
      held_squares_ += held_terms[row] * centred;
    }
    held_sums_ = problem.design.sums(held_terms);
    sums_ = problem.design.sums(kept_terms);
    Vector flat(sums_.size());
    flat[0] = outcome_.mean;
    descent_.set_slope(flat, sums_);
  }

  void move_to(double penalty, double tolerance) override {
    descent_.solve(penalty, tolerance * outcome_.deviation * outcome_.deviation);
  }

  void restart(Values coefficients) override {
    descent_.set_slope(coefficients, add_product(sums_, -1, gram_, centred(coefficients)));
  }

  double held_out_loss() const override {
    const Vector fit = centred(descent_.coefficients());
    return held_squares_ - 2 * dot(fit, add_product(held_sums_, -0.5, held_gram_, fit));
  }

  const Descent& descent() const override { return descent_; }

 private:
  Vector centred(Values coefficients) const {
    Vector result(coefficients.begin(), coefficients.end());
    result[0] -= outcome_.mean;
    return result;
  }

  Spread outcome_;
  Vector held_gram_;
  Vector gram_;
  Descent descent_;
  Vector held_sums_;
  Vector sums_;
  double held_squares_ = 0;
};

/// Proximal Newton steps. The curvature is kept until it stops predicting the slope, so most
/// penalties cost a single pass over the rows.
class LogitPath final : public PenaltyPath {
 public:
  LogitPath(const Penalised& problem, Vector held, Vector kept)
      : problem_(problem),
        held_(std::move(held)),
        kept_(std::move(kept)),
        total_(std::accumulate(kept_.begin(), kept_.end(), 0.0)),
        chances_(kept_.size()),
        terms_(kept_.size()),
        descent_(less(problem.gram, problem.design.gram(held_)), problem.is_free, problem.mixing,
                 1 - problem.mixing) {
    for (uint32_t row = 0; row < held_.size(); ++row) {
      if (held_[row] > 0) held_rows_.push_back(row);
    }
    // A fold may hold out every case of a rare class.
    const double rate = std::clamp(dot(kept_, problem.outcomes) / total_, 1e-6, 1 - 1e-6);
    null_loss_ = -rate * std::log(rate) - (1 - rate) * std::log(1 - rate);
    Vector flat(problem.design.width());
    flat[0] = std::log(rate / (1 - rate));
    LogitPath::restart(flat);
  }

  void move_to(double penalty, double tolerance) override {
    constexpr int kMostSteps = 50;
    const double least_gain = 2 * tolerance * null_loss_;
    const double explained_before = explained_;
    descent_.solve(penalty, least_gain);
    for (int steps = 0; steps < kMostSteps; ++steps) {
      step_towards(descent_.coefficients(), penalty);
      if (steps > 0) update_curvature();
      descent_.set_slope(at_, slope_);
      if (descent_.solve(penalty, least_gain) < 20 * least_gain) break;
    }
    last_gain_ = explained_ - explained_before;
  }

  void restart(Values coefficients) override {
    evaluate({coefficients.begin(), coefficients.end()});
    update_curvature();
    descent_.set_slope(at_, slope_);
  }

  double held_out_loss() const override {
    constexpr float kLeastChance = 1e-5F;
    double loss = 0;
    for (const uint32_t row : held_rows_) {
      const float chance = problem_.outcomes[row] > 0 ? chances_[row] : 1 - chances_[row];
      loss -= held_[row] * std::log(std::max(chance, kLeastChance));
    }
    return loss;
  }

  /// glmnet's rules.
  bool has_levelled() const override {
    return explained_ > 0.999 * null_loss_ ||
           (explained_ > 0.01 * null_loss_ && last_gain_ < 1e-5 * null_loss_);
  }

  const Descent& descent() const override { return descent_; }

 private:
  void evaluate(Vector coefficients) {
    at_ = std::move(coefficients);
    const Vector log_odds = problem_.design.predict(at_);
    const size_t rows = log_odds.size();
    for (size_t row = 0; row < rows; ++row) {
      chances_[row] = quick_logistic(static_cast<float>(log_odds[row]));
    }
    for (size_t row = 0; row < rows; ++row) {
      terms_[row] = kept_[row] * (problem_.outcomes[row] - chances_[row]);
    }
    slope_ = problem_.design.sums(terms_);
  }

  void update_curvature() {
    constexpr float kLeastCurvature = 1e-5F;
    for (size_t row = 0; row < terms_.size(); ++row) {
      terms_[row] = kept_[row] * std::max(chances_[row] * (1 - chances_[row]), kLeastCurvature);
    }
    descent_.set_curvature(problem_.design.gram(terms_));
  }

  /// Halves the step until it lowers the penalised loss, as the slopes at its two ends measure it.
  void step_towards(Vector target, double penalty) {
    constexpr int kMostHalvings = 20;
    constexpr double kRounding = 1e-10;
    const Vector from = at_;
    const Vector slope_before = slope_;
    const double charge_before = descent_.charges().of(from);
    double gain = 0;
    for (int halvings = 0; halvings < kMostHalvings; ++halvings) {
      evaluate(target);
      const Vector step = less(target, from);
      gain = (dot(slope_before, step) + dot(slope_, step)) / (2 * total_);
      if (gain + kRounding >= penalty * (descent_.charges().of(target) - charge_before)) break;
      for (size_t i = 0; i < step.size(); ++i) target[i] -= step[i] / 2;
    }
    explained_ += gain;
  }

  const Penalised& problem_;
  Vector held_;
  Vector kept_;
  Rows held_rows_;
  double total_;
  /// The chances and the slope are those at `at_`.
  Vector at_;
  std::vector<float> chances_;
  Vector slope_;
  Vector terms_;
  Descent descent_;
  double null_loss_ = 0;
  double explained_ = 0;
  double last_gain_ = 0;
};

}  // namespace

std::unique_ptr<PenaltyPath> PenaltyPath::start(const Penalised& problem, Vector held) {
  Vector kept = less(problem.weights, held);
  if (problem.is_binary) {
    return std::make_unique<LogitPath>(problem, std::move(held), std::move(kept));
  }
  return std::make_unique<SquaresPath>(problem, held, kept);
}

}  // namespace povcast::learn
