#include "learn/descent.hpp"

#include <algorithm>
#include <cmath>

namespace povcast::learn {

double Charges::of(Values coefficients) const {
  double sum = 0;
  for (size_t i = 1; i < coefficients.size(); ++i) {
    sum += lasso[i] * std::abs(coefficients[i]) + ridge[i] * coefficients[i] * coefficients[i] / 2;
  }
  return sum;
}

Descent::Descent(Values gram, const std::vector<bool>& is_free, double lasso_share,
                 double ridge_share)
    : width_(is_free.size()),
      total_(gram[0]),
      deviations_(width_),
      charges_{Vector(width_), Vector(width_)},
      coefficients_(width_),
      means_(width_),
      covariances_(width_ * width_),
      slope_(width_) {
  constexpr double kRounding = 1e-11;
  set_curvature(gram);
  for (size_t i = 1; i < width_; ++i) {
    const double variance = covariances_[i * width_ + i];
    if (variance < kRounding) continue;
    deviations_[i] = std::sqrt(variance);
    if (is_free[i]) continue;
    charges_.lasso[i] = lasso_share * deviations_[i];
    charges_.ridge[i] = ridge_share * variance;
  }
}

void Descent::set_curvature(Values gram) {
  intercept_curvature_ = gram[0] / total_;
  for (size_t i = 0; i < width_; ++i) means_[i] = gram[i] / gram[0];
  const double factor = 1 / total_;
  for (size_t i = 0; i < width_; ++i) {
    for (size_t j = 0; j < width_; ++j) {
      covariances_[i * width_ + j] = (gram[i * width_ + j] - gram[i] * means_[j]) * factor;
    }
  }
}

void Descent::set_slope(Values coefficients, Values slope) {
  coefficients_.assign(coefficients.begin(), coefficients.end());
  intercept_slope_ = slope[0] / total_;
  for (size_t i = 0; i < width_; ++i) slope_[i] = (slope[i] - slope[0] * means_[i]) / total_;
}

double Descent::sweep(double penalty) {
  double largest = 0;
  double* __restrict slope = slope_.data();
  const size_t width = width_;
  for (size_t i = 1; i < width; ++i) {
    const double* __restrict line = &covariances_[i * width];
    if (deviations_[i] == 0 || line[i] <= 0) continue;
    const double pull = slope[i] + line[i] * coefficients_[i];
    const double excess = std::abs(pull) - penalty * charges_.lasso[i];
    const double next =
        excess > 0 ? std::copysign(excess, pull) / (line[i] + penalty * charges_.ridge[i]) : 0;
    const double step = next - coefficients_[i];
    if (step == 0) continue;
    for (size_t j = 0; j < width; ++j) slope[j] -= step * line[j];
    coefficients_[i] = next;
    coefficients_[0] -= step * means_[i];
    largest = std::max(largest, line[i] * step * step);
  }
  return largest;
}

double Descent::solve(double penalty, double tolerance) {
  constexpr int kMostSweeps = 10'000;
  const Vector from = coefficients_;
  const Vector slope_before = slope_;
  coefficients_[0] += intercept_slope_ / intercept_curvature_;
  double gain = intercept_slope_ * intercept_slope_ / intercept_curvature_;
  intercept_slope_ = 0;
  for (int sweeps = 0; sweeps < kMostSweeps && sweep(penalty) > tolerance;) ++sweeps;
  for (size_t i = 1; i < width_; ++i) {
    gain += (coefficients_[i] - from[i]) * (slope_before[i] - slope_[i]);
  }
  return gain;
}

double Descent::emptying_penalty() const {
  // Ridge alone never empties the model, so glmnet starts as if it had this share of lasso.
  constexpr double kLeastShare = 1e-3;
  double largest = 0;
  for (size_t i = 1; i < width_; ++i) {
    if (charges_.lasso[i] + charges_.ridge[i] == 0) continue;
    const double charge = std::max(charges_.lasso[i], kLeastShare * deviations_[i]);
    largest = std::max(largest, std::abs(slope_[i]) / charge);
  }
  return largest;
}

}  // namespace povcast::learn
