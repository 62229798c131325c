#include "food/unit_root.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

#include "base/math_policy.hpp"
#include "base/normal.hpp"
#include "food/regression.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;

constexpr size_t kFewestValues = 4;

/// Regresses the last `rows` changes on the level before, a constant and `lags` earlier changes.
Regression regress_changes(std::span<const double> series, Index lags, Index rows) {
  const auto values = Eigen::VectorXd::Map(series.data(), std::ssize(series));
  const auto lagged = [&](Index lag) { return values.segment(values.size() - rows - lag, rows); };
  Eigen::MatrixXd x = Eigen::MatrixXd::Ones(rows, 2 + lags);
  x.col(0) = lagged(1);
  for (Index lag = 1; lag <= lags; ++lag) x.col(1 + lag) = lagged(lag) - lagged(lag + 1);
  return regress(x, lagged(0) - lagged(1));
}

double mackinnon_p(double t) {
  if (t > 2.74) return 1;
  if (t < -18.83) return 0;
  return normal_cdf(t <= -1.61 ? 2.1659 + t * (1.4412 + t * 0.038269)
                               : 1.7339 + t * (0.93202 + t * (-0.12745 - t * 0.010368)));
}

}  // namespace

TestResult autoregression(std::span<const double> series) {
  if (series.size() < kFewestValues) return {};
  const Regression fit = regress_changes(series, 0, std::ssize(series) - 1);
  const double slope = 1 + fit.coefficients(0, 0);
  const double t = slope / fit.standard_error(0, 0);
  if (!std::isfinite(t)) return {slope};
  const boost::math::students_t_distribution<double, MathPolicy> errors(fit.freedom());
  return {slope, 2 * boost::math::cdf(errors, -std::abs(t))};
}

TestResult dickey_fuller(std::span<const double> series) {
  if (series.size() < kFewestValues) return {};
  const Index size = std::ssize(series);
  const Index most_lags = std::min<Index>(1, size / 2 - 2);
  const Index rows = size - 1 - most_lags;
  Index best_lags = 0;
  double least_aic = std::numeric_limits<double>::infinity();
  for (Index lags = 0; lags <= most_lags; ++lags) {
    const double squares = regress_changes(series, lags, rows).residuals.squaredNorm();
    const double aic = static_cast<double>(rows) * std::log(squares) + 2.0 * static_cast<int>(lags);
    if (aic < least_aic) {
      least_aic = aic;
      best_lags = lags;
    }
  }
  const Regression fit = regress_changes(series, best_lags, size - 1 - best_lags);
  const double t = fit.coefficients(0, 0) / fit.standard_error(0, 0);
  return std::isfinite(t) ? TestResult{t, mackinnon_p(t)} : TestResult{};
}

}  // namespace povcast::food
