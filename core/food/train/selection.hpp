#pragma once

#include <array>
#include <span>
#include <vector>

#include "food/train/features.hpp"
#include "food/var.hpp"

namespace povcast::food {

struct Term {
  /// After refitting by least squares.
  double coefficient;
  /// Its share of the mean absolute Shapley values. For a linear model, a term's Shapley value is
  /// its coefficient times its distance from its mean (Lundberg and Lee, 2017).
  double importance;
  double mean;
};

/// One state's equation in the paper's panel model.
struct Equation {
  /// The last low and high states, which are always selected.
  std::array<Term, 2> lags;
  /// Positions in Features::candidates(), each with its term.
  std::vector<std::pair<size_t, Term>> drivers;
};

using Selection = std::array<Equation, 2>;

/// Selects each equation's features by lasso, with 10 folds that keep each country whole.
Selection select_features(const Features& features, std::span<const Transition> transitions);

/// Sets each round's push and each country's normal push, as differences from the sample's mean.
void set_pushes(const Features& features, const Selection& selection, std::span<Country> countries);

}  // namespace povcast::food
