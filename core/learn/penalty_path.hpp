#pragma once

#include <memory>

#include "learn/descent.hpp"
#include "learn/mixed_design.hpp"

namespace povcast::learn {

/// What the fits of one elastic net share, across its folds.
struct Penalised {
  const MixedDesign& design;
  Values outcomes;
  /// With a mean of 1.
  Values weights;
  bool is_binary;
  double mixing;
  std::vector<bool> is_free;
  /// X'WX over all cases. A fold's is this less that of the cases it holds out.
  Vector gram;
};

/// An elastic net that moves from one penalty to the next, each fit starting from the last.
class PenaltyPath {
 public:
  /// `held` gives the full weight of each case that is held out, and 0 for the others.
  static std::unique_ptr<PenaltyPath> start(const Penalised& problem, Vector held);
  virtual ~PenaltyPath() = default;

  /// `tolerance` is a share of the loss with no predictors, as glmnet's `thresh` is.
  virtual void move_to(double penalty, double tolerance) = 0;
  /// Goes back to an earlier fit.
  virtual void restart(Values coefficients) = 0;
  /// The weighted sum of squared errors, or of log losses, over the cases held out.
  virtual double held_out_loss() const = 0;
  /// Whether a lower penalty would gain too little to be worth the passes over the rows.
  virtual bool has_levelled() const { return false; }
  virtual const Descent& descent() const = 0;
};

}  // namespace povcast::learn
