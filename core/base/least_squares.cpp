#include "base/least_squares.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace povcast {

// Eigen's own Levenberg-Marquardt is in its unsupported modules, and brings in sparse QR.
std::vector<double> least_squares(const Residuals& residuals, std::span<const double> start) {
  using Eigen::VectorXd;
  const auto errors_at = [&](const VectorXd& values) -> VectorXd {
    const std::vector<double> errors = residuals({values.data(), start.size()});
    return VectorXd::Map(errors.data(), std::ssize(errors));
  };
  constexpr int kMostSteps = 200;
  constexpr double kNudge = 1e-6;
  constexpr double kLeastGain = 1e-5;
  constexpr double kMostDamping = 1e12;

  VectorXd values = VectorXd::Map(start.data(), std::ssize(start));
  VectorXd errors = errors_at(values);
  Eigen::MatrixXd jacobian(errors.size(), values.size());
  double damping = 1e3;
  for (int step = 0; step < kMostSteps; ++step) {
    for (Eigen::Index i = 0; i < values.size(); ++i) {
      jacobian.col(i) =
          (errors_at(values + kNudge * VectorXd::Unit(values.size(), i)) - errors) / kNudge;
    }
    const Eigen::MatrixXd curvature = jacobian.transpose().lazyProduct(jacobian);
    const VectorXd gradient = jacobian.transpose().lazyProduct(errors);
    const double cost = errors.squaredNorm();
    while (damping < kMostDamping) {
      Eigen::MatrixXd damped = curvature;
      damped.diagonal().array() += damping;
      const VectorXd trial = values - damped.ldlt().solve(gradient);
      const VectorXd trial_errors = errors_at(trial);
      if (trial_errors.squaredNorm() < cost) {
        values = trial;
        errors = trial_errors;
        damping /= 5;
        break;
      }
      damping *= 4;
    }
    if (cost - errors.squaredNorm() <= kLeastGain * cost) break;
  }
  return {values.begin(), values.end()};
}

}  // namespace povcast
