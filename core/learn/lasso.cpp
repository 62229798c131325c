#include "learn/lasso.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.hpp"

namespace povcast {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Coordinate descent with covariance updates (Friedman, Hastie and Tibshirani, 2010).
class Descent {
 public:
  Descent(const MatrixXd& x, const VectorXd& y, const LassoOptions& options)
      : free_columns_(options.free_columns),
        means_(x.colwise().mean()),
        outcome_mean_(y.mean()),
        units_(x.rowwise() - means_.transpose()),
        lengths_(units_.colwise().norm()),
        root_rows_(std::sqrt(static_cast<double>(x.rows()))),
        slopes_(VectorXd::Zero(x.cols())),
        correlations_(x.cols()) {
    constexpr double kRounding = 1e-10;
    for (Index j = 0; j < x.cols(); ++j) {
      const bool is_constant = lengths_[j] <= kRounding * root_rows_ * std::abs(means_[j]);
      if (is_constant) lengths_[j] = std::numeric_limits<double>::infinity();
      units_.col(j) /= lengths_[j];
    }
    const VectorXd centred = (y.array() - outcome_mean_) / root_rows_;
    gradient_ = units_.transpose() * centred;
    least_gain_ = options.tolerance * centred.squaredNorm();
  }

  LassoFit solve(double penalty) {
    constexpr int kMostSweeps = 100'000;
    for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
      double gain = 0;
      for (Index j = 0; j < slopes_.size(); ++j) {
        gain = std::max(gain, update(j, j < free_columns_ ? 0 : penalty));
      }
      if (gain <= least_gain_) break;
    }
    const VectorXd slopes = root_rows_ * slopes_.cwiseQuotient(lengths_);
    return {penalty, outcome_mean_ - slopes.dot(means_), slopes};
  }

  /// The least penalty at which only the free columns have slopes.
  double emptying_penalty() {
    solve(std::numeric_limits<double>::infinity());
    return gradient_.tail(gradient_.size() - free_columns_).lpNorm<Eigen::Infinity>();
  }

 private:
  double update(Index j, double penalty) {
    const double target = slopes_[j] + gradient_[j];
    const double slope = std::copysign(std::max(std::abs(target) - penalty, 0.0), target);
    const double step = slope - slopes_[j];
    if (step == 0) return 0;
    VectorXd& correlations = correlations_[j];
    if (correlations.size() == 0) correlations = units_.transpose() * units_.col(j);
    gradient_ -= step * correlations;
    slopes_[j] = slope;
    return step * step;
  }

  Index free_columns_;
  VectorXd means_;
  double outcome_mean_;
  /// The columns, centred and of length 1.
  MatrixXd units_;
  VectorXd lengths_;
  double root_rows_;
  VectorXd slopes_;
  /// Worked out only for the columns that ever get a slope.
  std::vector<VectorXd> correlations_;
  VectorXd gradient_;
  double least_gain_;
};

}  // namespace

std::vector<LassoFit> lasso_path(const MatrixXd& x, const VectorXd& y,
                                 std::span<const double> penalties, const LassoOptions& options) {
  Descent descent(x, y, options);
  std::vector<LassoFit> fits;
  for (const double penalty : penalties) fits.push_back(descent.solve(penalty));
  return fits;
}

LassoChoice cross_validate_lasso(const MatrixXd& x, const VectorXd& y, std::span<const int> folds,
                                 const LassoOptions& options) {
  if (folds.empty() || std::ranges::min(folds) == std::ranges::max(folds)) {
    throw InputError("folds", "Cross-validation needs rows in at least two folds.");
  }
  Descent whole(x, y, options);
  // Just above the emptying penalty, so that rounding lets no column in.
  const double largest = whole.emptying_penalty() * (1 + 1e-3);
  std::vector<double> penalties(options.penalties);
  for (int i = 0; i < options.penalties; ++i) {
    penalties[i] = largest * std::pow(options.least_penalty, i / (options.penalties - 1.0));
  }

  std::vector<double> errors(penalties.size());
  for (int fold = 0; fold <= std::ranges::max(folds); ++fold) {
    std::vector<Index> kept;
    std::vector<Index> held;
    for (Index row = 0; row < x.rows(); ++row) (folds[row] == fold ? held : kept).push_back(row);
    if (held.empty()) continue;
    const MatrixXd held_x = x(held, Eigen::placeholders::all);
    const auto fits = lasso_path(x(kept, Eigen::placeholders::all), y(kept), penalties, options);
    for (size_t i = 0; i < fits.size(); ++i) {
      const VectorXd misses = y(held) - held_x * fits[i].slopes;
      errors[i] +=
          (misses.array() - fits[i].intercept).square().sum() / static_cast<double>(x.rows());
    }
  }
  const auto best = std::ranges::min_element(errors) - errors.begin();
  for (auto i = 0; i < best; ++i) whole.solve(penalties[i]);
  return {whole.solve(penalties[best]), penalties, errors};
}

}  // namespace povcast
