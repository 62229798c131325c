#include "food/train/fit_process.hpp"

#include <algorithm>
#include <cmath>

#include "base/least_squares.hpp"
#include "food/outlook.hpp"
#include "food/regression.hpp"
#include "food/train/paper_effects.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::placeholders::all;

Index rounds_in(std::span<const Country> countries) {
  Index rounds = 0;
  for (const Country& country : countries) rounds += std::ssize(country.rounds);
  return rounds;
}

/// Every round's surprise given the rounds before it, country after country.
struct Surprises {
  /// A column for each angle.
  MatrixXd values;
  /// The variance of the country's surprises, shrunk towards the pooled variance, over the latter.
  MatrixXd volatilities;
  /// The same filter, applied to the pressures.
  MatrixXd pressures;
  /// The log of the kernel's predictive deviation, averaged over rounds.
  double log_scale = 0;

  Surprises(const Process& process, std::span<const Country> countries)
      : values(rounds_in(countries), 2),
        volatilities(values.rows(), 2),
        pressures(values.rows(), kDriverNames.size()) {
    Index first = 0;
    for (const Country& country : countries) {
      const auto rows = Eigen::seqN(first, std::ssize(country.rounds));
      for (const Round& round : country.rounds) {
        pressures.row(first++) = Eigen::RowVector3d::Map(round.pressures.data());
      }
      const MatrixXd root = rounds_root(process.kernel, country.rounds);
      values(rows, all) = solve_lower(root, deviations(process, country.rounds));
      pressures(rows, all) = solve_lower(root, pressures(rows, all));
      log_scale += root.diagonal().array().log().sum() / static_cast<double>(values.rows());
    }
    first = 0;
    for (const Country& country : countries) {
      const Index size = std::ssize(country.rounds);
      for (const int i : {0, 1}) {
        const double own = values.col(i).segment(first, size).squaredNorm() / variance(i);
        volatilities.col(i)
            .segment(first, size)
            .setConstant((kPooledRounds + own) / (kPooledRounds + static_cast<double>(size)));
      }
      first += size;
    }
  }

  double variance(int angle) const {
    return values.col(angle).squaredNorm() / static_cast<double>(values.rows());
  }
};

Kernel kernel_at(Series series, std::span<const double> log_factors) {
  constexpr double kFarthest = 6;
  Kernel kernel;
  // FEWS NET maps the same districts each time.
  if (series == Series::kFewsnet) kernel.coverage = 0;
  for (size_t i = 0; i < kKernelParts.size(); ++i) {
    kernel.*kKernelParts[i] *= std::exp(std::clamp(log_factors[i], -kFarthest, kFarthest));
  }
  return kernel;
}

/// With the variances profiled out, the likelihood falls with a sum of squares (Ansley, 1979). A
/// standard normal prior on each log factor keeps short samples near the starting kernel.
Kernel fit_kernel(Series series, std::span<const Country> countries, Process process) {
  const auto residuals = [&](std::span<const double> log_factors) {
    process.kernel = kernel_at(series, log_factors);
    const Surprises surprises(process, countries);
    Eigen::ArrayXXd variances = surprises.volatilities;
    for (const int i : {0, 1}) variances.col(i) *= surprises.variance(i);
    const double scale = std::exp(surprises.log_scale + variances.log().mean() / 2);
    const Eigen::ArrayXXd scaled = scale * surprises.values.array() / variances.sqrt();
    std::vector<double> errors(scaled.data(), scaled.data() + scaled.size());
    for (const double factor : log_factors) errors.push_back(scale * factor);
    // least_squares starts with heavy damping, which suits residuals of about this size.
    for (double& error : errors) error *= 100;
    return errors;
  };
  return kernel_at(series, least_squares(residuals, std::vector<double>(kKernelParts.size())));
}

Effects fit_effects(Series series, const Surprises& surprises, const Pair& mean) {
  const double stressed = share_at(mean[0]);
  const double crisis = share_at(mean[1]);
  Effects effects = paper_effects(series, {1 - stressed, stressed - crisis, crisis});
  for (const int angle : {0, 1}) {
    const Eigen::VectorXd weights = surprises.volatilities.col(angle).cwiseSqrt().cwiseInverse();
    const Regression fit = regress(weights.asDiagonal() * surprises.pressures,
                                   weights.cwiseProduct(surprises.values.col(angle)));
    for (Index driver = 0; driver < std::ssize(effects); ++driver) {
      effects[driver][angle].data = {fit.coefficients(driver, 0), fit.standard_error(driver, 0)};
    }
  }
  return effects;
}

void fit_projections(std::span<const Country> countries, Process& process) {
  // Sums of products of the surprise and the projection's gap from the forecast. They start as if
  // a few rounds had shown the two forecasts to be equally good.
  constexpr double kPriorRounds = 4;
  double gaps = kPriorRounds;
  double cross = kPriorRounds / 2;
  double surprises = kPriorRounds;
  for (const Country& country : countries) {
    for (size_t i = 1; i < country.rounds.size(); ++i) {
      const Round& round = country.rounds[i];
      const Country known = country.before(round.month);
      const Projection* projection = known.projection_for(round.month);
      if (projection == nullptr) continue;
      const int row = round.month - known.start().month - 1;
      const Outlook outlook = outlook_for(process, known, {.months = row + 1});
      for (const int angle : {0, 1}) {
        const double variance = outlook.between_months(row, row) * process.variance[angle];
        const double gap = to_angles(projection->shares)[angle] - outlook.mean(row, angle);
        const double surprise = to_angles(round.shares)[angle] - outlook.mean(row, angle);
        gaps += gap * gap / variance;
        cross += gap * surprise / variance;
        surprises += surprise * surprise / variance;
      }
    }
  }
  const double weight = std::clamp(cross / gaps, 0.0, 1.0);
  process.projection_weight = weight;
  process.projection_variance = 1 - weight * (2 * cross - weight * gaps) / surprises;
}

}  // namespace

Process fit_process(Series series, std::span<const Country> countries) {
  Process process;
  const auto rounds = static_cast<double>(rounds_in(countries));
  for (const Country& country : countries) {
    for (const Round& round : country.rounds) {
      for (const int i : {0, 1}) process.mean[i] += to_angles(round.shares)[i] / rounds;
    }
  }
  process.kernel = fit_kernel(series, countries, process);
  process.effects = fit_effects(series, Surprises(process, countries), process.mean);

  const Surprises left(process, countries);
  process.variance = {left.variance(0), left.variance(1)};
  process.correlation = left.values.col(0).normalized().dot(left.values.col(1).normalized());
  fit_projections(countries, process);
  return process;
}

}  // namespace povcast::food
