#pragma once

#include "learn/design.hpp"

namespace povcast::learn {

/// What a unit of penalty charges for each term: lasso * |b| + ridge * b^2 / 2.
struct Charges {
  Vector lasso;
  Vector ridge;

  double of(Values coefficients) const;
};

/// Minimises a penalised quadratic by coordinate descent with covariance updates (Friedman, Hastie
/// and Tibshirani, 2010). It never reads a row. Term 0 is the intercept, which is kept at its best.
class Descent {
 public:
  /// `gram` is X'WX over the cases to be fitted, and sets the scale on which terms are charged.
  Descent(Values gram, const std::vector<bool>& is_free, double lasso_share, double ridge_share);

  const Charges& charges() const { return charges_; }
  const Vector& coefficients() const { return coefficients_; }

  void set_curvature(Values gram);
  /// Moves to `coefficients`, where the loss has this downhill slope, summed over the cases.
  void set_slope(Values coefficients, Values slope);

  /// Sweeps until no step lowers twice the mean loss by `tolerance`. Gives about how much the
  /// whole move lowered it.
  double solve(double penalty, double tolerance);

  /// The least penalty that keeps every charged term at zero, once the free ones are fitted.
  double emptying_penalty() const;

 private:
  double sweep(double penalty);

  size_t width_;
  double total_;
  Vector deviations_;
  Charges charges_;
  Vector coefficients_;
  double intercept_curvature_ = 1;
  Vector means_;
  Vector covariances_;
  Vector slope_;
  double intercept_slope_ = 0;
};

}  // namespace povcast::learn
