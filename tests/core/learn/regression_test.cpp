#include "learn/regression.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "learn/resampling.hpp"
#include "learn/stepwise.hpp"
#include "welfare/samples.hpp"

namespace povcast::learn {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;
using Kind = Regression::Kind;

/// The coefficients expected of it are from statsmodels: WLS, GLM and QuantReg.
struct Sample {
  std::vector<Vector> columns{{}, {}};
  Vector outcomes;
  Vector is_high;
  Vector weights;

  Sample() {
    for (int i = 0; i < 400; ++i) {
      const double x = columns[0].emplace_back(i * 37 % 101 / 101.0);
      const double z = columns[1].emplace_back(i * 53 % 89 / 89.0);
      outcomes.push_back(1 + 2 * x - z + (1 + x) * (i * 71 % 97 + 0.5) / 97);
      is_high.push_back(outcomes.back() > 2.2 ? 1 : 0);
      weights.push_back(1 + i % 3);
    }
  }
};

TEST(Regression, LeastSquaresAgreesWithStatsmodels) {
  const Sample sample;
  EXPECT_THAT(
      fit(DenseDesign(sample.columns), {Kind::kLeastSquares, sample.outcomes, sample.weights}),
      Pointwise(DoubleNear(1e-6), {1.372247, 2.7538541, -0.9742494}));
}

TEST(Regression, LogitAgreesWithStatsmodels) {
  const Sample sample;
  EXPECT_THAT(fit(DenseDesign(sample.columns), {Kind::kLogit, sample.is_high, sample.weights}),
              Pointwise(DoubleNear(1e-4), {-3.0216163, 10.4281275, -4.0504556}));
}

TEST(Regression, ANarrowKernelGivesTheExactQuantileRegression) {
  const Sample sample;
  EXPECT_THAT(fit(DenseDesign(sample.columns),
                  {Kind::kQuantile, sample.outcomes, sample.weights, 1e-6, 0.25, 0.005}),
              Pointwise(DoubleNear(0.02), {1.06885, 2.7316, -0.99802}));
}

TEST(Regression, ALogitStaysFiniteWhereOutcomesSeparate) {
  const std::vector<Vector> columns{{0, 1, 2, 3}};
  const DenseDesign design(columns);
  const Vector outcomes{0, 0, 1, 1};
  const Vector weights(4, 1);
  Vector chances = design.predict(fit(design, {Kind::kLogit, outcomes, weights}));
  std::ranges::transform(chances, chances.begin(), logistic);
  EXPECT_THAT(chances, Pointwise(DoubleNear(1e-3), outcomes));
}

Factor random_factor(Dice& dice, size_t rows, size_t levels) {
  Factor factor{std::vector<uint8_t>(rows), levels};
  for (uint8_t& code : factor.codes) {
    code = static_cast<uint8_t>(dice.between(0, static_cast<double>(levels)));
  }
  return factor;
}

Vector random_values(Dice& dice, size_t count) {
  Vector values(count);
  for (double& value : values) value = dice.between(0.1, 2);
  return values;
}

TEST(FactorDesign, EqualsItsColumnsWrittenOut) {
  Dice dice(1);
  constexpr size_t kRows = 200;
  FactorDesign compact(kRows);
  std::vector<Vector> columns;
  for (const size_t levels : {2, 7, 100, 3, 1, 9, 2, 5}) {
    const Factor factor = random_factor(dice, kRows, levels);
    compact.add(factor);
    for (size_t level = 0; level < levels; ++level) {
      Vector& column = columns.emplace_back();
      for (const uint8_t code : factor.codes) column.push_back(code == level ? 1 : 0);
    }
  }
  const DenseDesign dense(columns);
  const Vector weights = random_values(dice, kRows);
  const Vector coefficients = random_values(dice, dense.width());
  const auto close = DoubleNear(1e-9);
  EXPECT_THAT(compact.predict(coefficients), Pointwise(close, dense.predict(coefficients)));
  EXPECT_THAT(compact.sums(weights), Pointwise(close, dense.sums(weights)));
  EXPECT_THAT(compact.gram(weights), Pointwise(close, dense.gram(weights)));
}

TEST(Stepwise, TakesTheStrongestFactorsFirstAndItsTrialsMatchFullFits) {
  Dice dice(2);
  constexpr size_t kRows = 500;
  std::vector<Factor> factors;
  for (const size_t levels : {4, 3, 5, 3}) factors.push_back(random_factor(dice, kRows, levels));
  Vector outcomes = random_values(dice, kRows);
  for (size_t row = 0; row < kRows; ++row) {
    outcomes[row] += 3 * factors[3].codes[row] - factors[1].codes[row];
  }
  const Vector weights(kRows, 1);
  const Merit merit = [&](Values predictions) {
    return -std::transform_reduce(outcomes.begin(), outcomes.end(), predictions.begin(), 0.0,
                                  std::plus(),
                                  [](double a, double b) { return (a - b) * (a - b); });
  };
  Stepwise search(factors, {Kind::kLeastSquares, outcomes, weights});
  for (int step = 0; step < 2; ++step) {
    const Trial best = search.try_each(merit).front();
    search.take(best.factor);
    EXPECT_NEAR(best.merit, merit(search.predictions()), 1e-6);
  }
  EXPECT_THAT(search.taken(), ElementsAre(3, 1));
}

TEST(Resampling, FoldsAreEvenAndFollowTheSeed) {
  const std::vector<size_t> folds = deal_folds(103, 5, 7);
  for (size_t fold = 0; fold < 5; ++fold) {
    EXPECT_EQ(std::ranges::count(folds, fold), fold < 3 ? 21 : 20);
  }
  EXPECT_EQ(folds, deal_folds(103, 5, 7));
  EXPECT_NE(folds, deal_folds(103, 5, 8));
}

TEST(Resampling, TheBootstrapOfAShareHasTheBinomialSpread) {
  std::vector<RatioPart> clusters(400, {0, 1});
  std::fill_n(clusters.begin(), 100, RatioPart{1, 1});
  double squares = 0;
  for (const double share : bootstrap_ratio(clusters, 2000, 1)) {
    squares += (share - 0.25) * (share - 0.25);
  }
  EXPECT_NEAR(std::sqrt(squares / 2000), std::sqrt(0.25 * 0.75 / 400), 0.001);
}

}  // namespace
}  // namespace povcast::learn
