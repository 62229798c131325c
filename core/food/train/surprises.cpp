#include "food/train/surprises.hpp"

#include <cmath>

#include "food/outlook.hpp"
#include "food/regression.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;
using Eigen::placeholders::all;

Index rounds_in(std::span<const Country> countries) {
  Index rounds = 0;
  for (const Country& country : countries) rounds += std::ssize(country.rounds);
  return rounds;
}

/// The multivariate t density of `rounds` surprises with this sum of squares, less a constant.
double log_density(double freedom, double rounds, double squares) {
  return std::lgamma((freedom + rounds) / 2) - std::lgamma(freedom / 2) +
         (freedom * std::log(freedom) - (freedom + rounds) * std::log(freedom + squares)) / 2;
}

}  // namespace

Surprises::Surprises(const Process& process, std::span<const Country> countries)
    : values(rounds_in(countries), 2),
      volatilities(values.rows(), 2),
      pressures(values.rows(), kDriverNames.size()) {
  Index first = 0;
  for (const Country& country : countries) {
    const auto rows = Eigen::seqN(first, std::ssize(country.rounds));
    for (const Round& round : country.rounds) {
      pressures.row(first++) = Eigen::RowVector3d::Map(round.pressures.data());
    }
    const Eigen::MatrixXd root = rounds_root(process.kernel, country.rounds);
    values(rows, all) = solve_lower(root, deviations(process, country.rounds));
    pressures(rows, all) = solve_lower(root, pressures(rows, all));
    log_scale += root.diagonal().array().log().sum() / static_cast<double>(values.rows());
  }
  const double pooled = process.pooled_rounds;
  for (const int angle : {0, 1}) {
    const double pooled_variance = variance(angle);
    first = 0;
    for (const Country& country : countries) {
      const auto rows = Eigen::seqN(first, std::ssize(country.rounds));
      const auto rounds = static_cast<double>(country.rounds.size());
      const double squares = values(rows, angle).squaredNorm() / pooled_variance;
      volatilities(rows, angle).setConstant((pooled + squares) / (pooled + rounds));
      log_likelihood += log_density(pooled, rounds, squares);
      first += std::ssize(country.rounds);
    }
  }
}

double Surprises::variance(int angle) const {
  return values.col(angle).squaredNorm() / static_cast<double>(values.rows());
}

}  // namespace povcast::food
