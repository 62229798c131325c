#pragma once

#include <functional>
#include <span>
#include <vector>

#include "learn/factor_design.hpp"
#include "learn/regression.hpp"

namespace povcast::learn {

/// How good a set of predictions is. Higher is better.
using Merit = std::function<double(Values predictions)>;

struct Trial {
  size_t factor;
  double merit;
};

/// Forward selection among factors, which must outlive it.
class Stepwise {
 public:
  Stepwise(std::span<const Factor> factors, const Regression& regression);

  /// Each factor not yet taken, best first. A trial moves every coefficient by one Newton step
  /// from the present fit, which is exact for least squares and close for the other losses.
  std::vector<Trial> try_each(const Merit& merit) const;

  /// Adds a factor, and fits the model in full.
  void take(size_t factor);

  const std::vector<size_t>& taken() const { return taken_; }
  /// The intercept, and then each level of each factor taken.
  const Vector& coefficients() const { return coefficients_; }
  Vector predictions() const { return design_.predict(coefficients_); }

 private:
  std::span<const Factor> factors_;
  Regression regression_;
  FactorDesign design_;
  Vector coefficients_;
  std::vector<size_t> taken_;
};

}  // namespace povcast::learn
