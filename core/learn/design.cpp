#include "learn/design.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace povcast::learn {
namespace {

Eigen::Map<const Eigen::MatrixXd> as_matrix(Values cells, size_t rows) {
  return {cells.data(), static_cast<Eigen::Index>(rows),
          static_cast<Eigen::Index>(cells.size() / rows)};
}

Eigen::Map<const Eigen::VectorXd> as_vector(Values cells) {
  return {cells.data(), static_cast<Eigen::Index>(cells.size())};
}

Vector cells_of(const Eigen::MatrixXd& matrix) {
  return {matrix.data(), matrix.data() + matrix.size()};
}

}  // namespace

DenseDesign::DenseDesign(std::span<const Vector> columns)
    : rows_(columns.front().size()), cells_(rows_, 1.0) {
  for (const Vector& column : columns) cells_.insert(cells_.end(), column.begin(), column.end());
}

Vector DenseDesign::predict(Values coefficients) const {
  return cells_of(as_matrix(cells_, rows_) * as_vector(coefficients));
}

Vector DenseDesign::sums(Values values) const {
  return cells_of(as_matrix(cells_, rows_).transpose() * as_vector(values));
}

Vector DenseDesign::gram(Values weights) const {
  const auto predictors = as_matrix(cells_, rows_);
  const Eigen::MatrixXd weighted = as_vector(weights).asDiagonal() * predictors;
  return cells_of(predictors.transpose().lazyProduct(weighted));
}

Vector newton_step(Vector gram, Vector slope, Values coefficients, double ridge) {
  const size_t width = slope.size();
  for (size_t i = 1; i < width; ++i) {
    gram[i * width + i] += ridge;
    slope[i] -= ridge * coefficients[i];
  }
  const Eigen::VectorXd step = as_matrix(gram, width).ldlt().solve(as_vector(slope));
  return {step.begin(), step.end()};
}

}  // namespace povcast::learn
