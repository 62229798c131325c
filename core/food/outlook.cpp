#include "food/outlook.hpp"

#include <algorithm>
#include <cmath>

#include "food/regression.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Kernel::over_time for every gap up to `longest`.
VectorXd by_gap(const Kernel& kernel, int longest) {
  VectorXd covariances(longest + 1);
  for (int gap = 0; gap <= longest; ++gap) covariances[gap] = kernel.over_time(gap);
  return covariances;
}

/// What `round` shares with a coming one through the people that each analyses.
double shared_coverage(const Process& process, const Country& country, const Round& round,
                       const Options& options) {
  const Kernel& kernel = process.kernel;
  if (options.coverage == Coverage::kSame) {
    return kernel.over_coverage(round.population,
                                known_or(options.population, country.start().population));
  }
  double sum = 0;
  double odds = 0;
  for (const Round& past : country.rounds) {
    sum = process.odds_kept * sum + kernel.over_coverage(round.population, past.population);
    odds = process.odds_kept * odds + 1;
  }
  return sum / odds;
}

MatrixXd covariance_of_angles(const Process& process, const MatrixXd& surprises) {
  const auto rounds = static_cast<double>(surprises.rows());
  Eigen::Array2d variances(process.variance[0], process.variance[1]);
  if (rounds >= kFewestRoundsAlone) {
    const Eigen::Array2d own = surprises.colwise().squaredNorm().transpose();
    variances = (process.pooled_rounds * variances + own) / (process.pooled_rounds + rounds);
  }
  const double cross = process.correlation * std::sqrt(variances.prod());
  return MatrixXd{{variances[0], cross}, {cross, variances[1]}};
}

/// Moves the projected months towards the projection, and the others as far as they are alike.
void lean_on_projections(const Process& process, const Country& country, Outlook& outlook) {
  std::vector<Index> projected;
  MatrixXd gaps = -outlook.mean;
  for (int row = 0; row < outlook.mean.rows(); ++row) {
    const Projection* projection = country.projection_for(country.start().month + row + 1);
    if (projection == nullptr) continue;
    projected.push_back(row);
    gaps.row(row) += Eigen::RowVector2d::Map(to_angles(projection->shares).data());
  }
  if (projected.empty()) return;
  using Eigen::placeholders::all;
  const MatrixXd root = lower_root(outlook.between_months(projected, projected));
  const MatrixXd links = solve_lower(root, outlook.between_months(projected, all));
  const MatrixXd surprises = solve_lower(root, gaps(projected, all));
  outlook.mean += process.projection_weight * links.transpose().lazyProduct(surprises);
  outlook.between_months -=
      (1 - process.projection_variance) * links.transpose().lazyProduct(links);
}

int months_needed(const Country& country, const Options& options) {
  int months = options.months;
  if (!options.use_projection) return months;
  for (const Projection& projection : country.projections) {
    months = std::max(months, std::min(projection.to - country.start().month, kMostMonths));
  }
  return months;
}

}  // namespace

MatrixXd rounds_root(const Kernel& kernel, std::span<const Round> rounds) {
  const VectorXd over_time = by_gap(kernel, rounds.back().month - rounds.front().month);
  MatrixXd covariance = MatrixXd::Zero(std::ssize(rounds), std::ssize(rounds));
  for (Index i = 0; i < covariance.rows(); ++i) {
    for (Index j = 0; j <= i; ++j) {
      covariance(i, j) += over_time[rounds[i].month - rounds[j].month];
      if (kernel.coverage == 0) continue;
      covariance(i, j) += kernel.over_coverage(rounds[i].population, rounds[j].population);
    }
  }
  return lower_root(covariance);
}

MatrixXd deviations(const Process& process, std::span<const Round> rounds) {
  const Slopes slopes = slopes_of(process.effects);
  MatrixXd values(rounds.size(), 2);
  for (Index row = 0; row < values.rows(); ++row) {
    const Pair angles = to_angles(rounds[row].shares);
    const Pair lifted = lift(slopes, rounds[row].pressures);
    for (const int i : {0, 1}) values(row, i) = angles[i] - process.mean[i] - lifted[i];
  }
  return values;
}

Outlook outlook_for(const Process& process, const Country& country, const Options& options) {
  const Kernel& kernel = process.kernel;
  const std::vector<Round>& rounds = country.rounds;
  const Month start = country.start().month;
  const int months = months_needed(country, options);
  const VectorXd over_time = by_gap(kernel, start + months - rounds.front().month);

  MatrixXd with_past(rounds.size(), months);
  for (Index row = 0; row < with_past.rows(); ++row) {
    with_past.row(row) = over_time.segment(start + 1 - rounds[row].month, months).array() +
                         shared_coverage(process, country, rounds[row], options);
  }
  MatrixXd among_months = MatrixXd::Zero(months, months);
  for (int i = 0; i < months; ++i) {
    for (int j = 0; j < months; ++j) {
      among_months(i, j) += over_time[std::abs(i - j)] + kernel.over_coverage(1, 1);
    }
  }
  const MatrixXd root = rounds_root(kernel, rounds);
  const MatrixXd links = solve_lower(root, with_past);
  const MatrixXd surprises = solve_lower(root, deviations(process, rounds));
  Outlook outlook{links.transpose().lazyProduct(surprises),
                  among_months - links.transpose().lazyProduct(links),
                  covariance_of_angles(process, surprises),
                  process.pooled_rounds + static_cast<double>(rounds.size())};

  const Slopes slopes = slopes_of(process.effects);
  for (int row = 0; row < months; ++row) {
    const Pair lifted =
        lift(slopes, faded(country.start().pressures, process.pressure_kept, row + 1));
    for (const int i : {0, 1}) outlook.mean(row, i) += process.mean[i] + lifted[i];
  }
  if (options.use_projection) lean_on_projections(process, country, outlook);
  return outlook;
}

}  // namespace povcast::food
