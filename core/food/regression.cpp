#include "food/regression.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "base/missing.hpp"

namespace povcast::food {

using Eigen::Index;
using Eigen::MatrixXd;

double Regression::error_variance(Index outcome) const {
  return residuals.col(outcome).squaredNorm() / freedom();
}

double Regression::standard_error(Index term, Index outcome) const {
  return std::sqrt(error_variance(outcome) * inverse_gram(term, term));
}

Regression regress(const MatrixXd& x, const MatrixXd& y) {
  const MatrixXd gram = x.transpose().lazyProduct(x);
  const MatrixXd root = lower_root(gram);
  const MatrixXd inverse_root = solve_lower(root, MatrixXd::Identity(x.cols(), x.cols()));
  MatrixXd inverse = inverse_root.transpose().lazyProduct(inverse_root);
  // Each pivot is what is left of a column once the earlier ones have explained it.
  constexpr double kLeastLeft = 1e-10;
  if (!(root.diagonal().array().square() > kLeastLeft * gram.diagonal().array()).all()) {
    inverse.setConstant(kMissing);
  }
  const MatrixXd moments = x.transpose().lazyProduct(y);
  const MatrixXd coefficients = inverse.lazyProduct(moments);
  return {coefficients, y - x.lazyProduct(coefficients), inverse};
}

MatrixXd lower_root(const MatrixXd& matrix) {
  const Eigen::LLT<MatrixXd> factor(matrix);
  if (factor.info() == Eigen::Success) return factor.matrixL();
  return MatrixXd::Constant(matrix.rows(), matrix.cols(), kMissing);
}

MatrixXd solve_lower(const MatrixXd& lower, MatrixXd right) {
  lower.triangularView<Eigen::Lower>().solveInPlace(right);
  return right;
}

}  // namespace povcast::food
