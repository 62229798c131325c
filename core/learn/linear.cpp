#include "learn/linear.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "learn/regression.hpp"

namespace povcast::learn {
namespace {

/// Takes out each term that the earlier ones explain, by a Cholesky factorisation that skips it.
void drop_collinear(Vector gram, std::vector<bool>& allowed) {
  constexpr double kLeastOwnShare = 1e-10;
  const size_t width = allowed.size();
  for (size_t i = 0; i < width; ++i) {
    if (!allowed[i]) continue;
    double* line = &gram[i * width];
    for (size_t j = 0; j < i; ++j) {
      const double* earlier = &gram[j * width];
      line[j] = allowed[j]
                    ? (line[j] - std::inner_product(line, line + j, earlier, 0.0)) / earlier[j]
                    : 0;
    }
    const double own = line[i] - std::inner_product(line, line + i, line, 0.0);
    allowed[i] = own > kLeastOwnShare * line[i];
    if (allowed[i]) line[i] = std::sqrt(own);
  }
}

/// A design whose other terms stay at zero.
class Restricted final : public Design {
 public:
  Restricted(const Design& whole, const std::vector<bool>& allowed)
      : whole_(whole), allowed_(allowed) {}

  size_t width() const override { return whole_.width(); }
  Vector predict(Values coefficients) const override { return whole_.predict(coefficients); }
  Vector gram(Values weights) const override {
    return last_gram_ = restrict_gram(whole_.gram(weights));
  }
  const Vector& last_gram() const { return last_gram_; }

  Vector sums(Values values) const override {
    Vector result = whole_.sums(values);
    for (size_t i = 0; i < result.size(); ++i) result[i] = allowed_[i] ? result[i] : 0;
    return result;
  }

  Vector restrict_gram(Vector gram) const {
    const size_t size = width();
    for (size_t i = 0; i < size; ++i) {
      if (allowed_[i]) continue;
      for (size_t j = 0; j < size; ++j) gram[i * size + j] = gram[j * size + i] = i == j ? 1 : 0;
    }
    return gram;
  }

 private:
  const Design& whole_;
  const std::vector<bool>& allowed_;
  mutable Vector last_gram_;
};

/// Newton's method stops when the loss has settled, which can leave a rare level's coefficient
/// short of six decimals. Steps with its last curvature finish the job, at a pass over the rows
/// each.
Vector polished(const Restricted& design, const Regression& logit, Vector coefficients) {
  constexpr int kMostSteps = 3;
  double largest = 1;
  for (int steps = 0; steps < kMostSteps && largest > 1e-5; ++steps) {
    const Vector slope = design.sums(derivatives_at(logit, design.predict(coefficients)).slopes);
    const Vector step = newton_step(design.last_gram(), slope, coefficients, logit.ridge);
    largest = 0;
    for (size_t i = 0; i < step.size(); ++i) {
      coefficients[i] += step[i];
      largest = std::max(largest, std::abs(step[i]));
    }
  }
  return coefficients;
}

/// Fisher's discriminant, which the least-squares fit gives for nothing, starts the logit near its
/// answer. `explained` is that fit's R squared.
Vector discriminant(Vector least_squares, Values term_means, double rate, double explained) {
  const double factor = 1 / (rate * (1 - rate) * std::max(1 - explained, 0.5));
  least_squares[0] = std::log(rate / (1 - rate));
  for (size_t i = 1; i < least_squares.size(); ++i) {
    least_squares[i] *= factor;
    least_squares[0] -= least_squares[i] * term_means[i] / term_means[0];
  }
  return least_squares;
}

}  // namespace

Vector LinearModel::predict(const Cases& cases) const {
  Vector predictions = encoding.design(cases).predict(coefficients);
  if (is_logit) std::ranges::transform(predictions, predictions.begin(), logistic);
  return predictions;
}

Vector LinearModel::natural_coefficients() const {
  Vector natural = coefficients;
  for (size_t i = 1; i < natural.size(); ++i) {
    natural[i] /= encoding.terms()[i].scale;
    natural[0] -= natural[i] * encoding.terms()[i].centre;
  }
  return natural;
}

Vector regress(const MixedDesign& design, const Dataset& data, std::vector<bool> allowed) {
  const Vector weights = data.unit_weights();
  const Vector gram = design.gram(weights);
  drop_collinear(gram, allowed);
  const Restricted restricted(design, allowed);
  Vector weighted = weights;
  for (size_t i = 0; i < weighted.size(); ++i) weighted[i] *= data.outcomes[i];
  const Vector sums = restricted.sums(weighted);
  Vector least_squares = newton_step(restricted.restrict_gram(gram), sums, sums, 0);
  if (!data.is_binary) return least_squares;

  const double rate = sums[0] / gram[0];
  const double fitted_squares =
      std::inner_product(sums.begin(), sums.end(), least_squares.begin(), 0.0) / gram[0];
  const double explained = (fitted_squares - rate * rate) / (rate * (1 - rate));
  const Regression logit{Regression::Kind::kLogit, data.outcomes, weights, 1e-9};
  Vector start = discriminant(std::move(least_squares), gram, rate, explained);
  return polished(restricted, logit, fit(restricted, logit, std::move(start)));
}

LinearModel fit_linear(const Dataset& data) {
  Encoding encoding(data.cases);
  Vector coefficients =
      regress(encoding.design(data.cases), data, std::vector<bool>(encoding.terms().size(), true));
  return {std::move(encoding), std::move(coefficients), data.is_binary};
}

}  // namespace povcast::learn
