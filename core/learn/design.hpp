#pragma once

#include <span>
#include <vector>

namespace povcast::learn {

using Vector = std::vector<double>;
using Values = std::span<const double>;

/// A regression's matrix of predictors, X. Its first column is the intercept.
class Design {
 public:
  virtual ~Design() = default;

  virtual size_t width() const = 0;
  /// X b.
  virtual Vector predict(Values coefficients) const = 0;
  /// X'v.
  virtual Vector sums(Values values) const = 0;
  /// X'WX, a row at a time.
  virtual Vector gram(Values weights) const = 0;
};

/// Predictors that are numbers.
class DenseDesign final : public Design {
 public:
  /// There must be at least one column, and all of one length.
  explicit DenseDesign(std::span<const Vector> columns);

  size_t width() const override { return cells_.size() / rows_; }
  Vector predict(Values coefficients) const override;
  Vector sums(Values values) const override;
  Vector gram(Values weights) const override;

 private:
  size_t rows_;
  Vector cells_;
};

/// Newton's step from `coefficients`, with a penalty of ridge / 2 times the square of each one but
/// the intercept. `gram` and `slope` are the curvature and the downhill slope without the penalty.
Vector newton_step(Vector gram, Vector slope, Values coefficients, double ridge);

}  // namespace povcast::learn
