#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "input_error.hpp"
#include "learn/elastic_net.hpp"
#include "learn/forest.hpp"
#include "learn/imputation.hpp"
#include "learn/sample_data.hpp"
#include "learn/validation.hpp"

namespace povcast::learn {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::HasSubstr;
using testing::Pointwise;

double error_from_signal(const Sample& sample, Values predictions) {
  Dataset truth = sample.data();
  truth.outcomes = sample.signals;
  return mean_squared_error(truth, predictions);
}

class EveryLearner : public testing::TestWithParam<int> {
 protected:
  Settings settings_ = quick(static_cast<Learner>(GetParam()));
};

INSTANTIATE_TEST_SUITE_P(Learn, EveryLearner, testing::Range(0, 8));

TEST_P(EveryLearner, RecoversMostOfASignalOnNewCases) {
  const Sample known(600, 1, straight, 0.5);
  const Sample fresh(300, 2, straight, 0.5);
  // The signal's variance is 4/3 + 1/3 + 2/9.
  const Vector predictions = train(known.data(), settings_)->predict(fresh.data().cases);
  EXPECT_LT(error_from_signal(fresh, predictions), 0.1 * 17 / 9);
}

TEST_P(EveryLearner, GivesChancesNearTheTrueOnes) {
  const Sample known(600, 1, straight, 1);
  Sample fresh(300, 2, straight, 1);
  std::ranges::transform(fresh.signals, fresh.signals.begin(), normal_cdf);
  const Vector chances = train(known.classes(), settings_)->predict(fresh.data().cases);
  EXPECT_THAT(chances, Each(DoubleNear(0.5, 0.5 + 1e-6)));
  EXPECT_LT(error_from_signal(fresh, chances), 0.04);
}

TEST_P(EveryLearner, IgnoresTheOrderOfColumns) {
  const Sample sample(200, 3, straight, 1);
  Dataset reversed = sample.classes();
  std::ranges::reverse(reversed.cases.columns);
  EXPECT_EQ(train(sample.classes(), settings_)->predict(sample.data().cases),
            train(reversed, settings_)->predict(reversed.cases));
}

TEST_P(EveryLearner, FollowsTheWeights) {
  const Sample sample(600, 4, [](double, double, double) { return 0.0; }, 1);
  Dataset data = sample.classes();
  for (size_t i = 0; i < data.size(); ++i) data.weights[i] = data.outcomes[i] > 0 ? 9 : 1;
  settings_.leaf = 50;
  settings_.trees = 10;
  const Vector chances = train(data, settings_)->predict(data.cases);
  EXPECT_NEAR(std::reduce(chances.begin(), chances.end()) / 600, 0.9, 0.06);
}

TEST_P(EveryLearner, LearnsFromBlanks) {
  Sample sample(400, 5, straight, 0.1);
  for (size_t row = 0; row < 400; row += 4) {
    sample.table.columns[3].cells[row] = kMissing;
    sample.outcomes[row] = sample.signals[row] += 5;
  }
  const Vector fitted = train(sample.data(), settings_)->predict(sample.data().cases);
  EXPECT_LT(error_from_signal(sample, fitted), 0.6);
}

TEST_P(EveryLearner, CopesWithAwkwardColumns) {
  Sample sample(200, 6, [](double a, double, double) { return a; }, 0);
  Column twin = sample.table["a"];
  twin.name = "twin";
  sample.table.columns.push_back(twin);
  sample.table.add("constant", Column::Kind::kNumber, 0).cells.assign(200, 7);
  sample.table.add("empty", Column::Kind::kNumber, 0).cells.assign(200, kMissing);
  // The classes are perfectly separated.
  const Dataset data = sample.classes();
  const auto model = train(data, settings_);
  sample.table.columns[2].levels.emplace_back("unseen");
  sample.table.columns[2].cells[0] = 3;
  EXPECT_LT(mean_squared_error(data, model->predict(data.cases)), 0.03);
  EXPECT_THAT(model->predict(data.cases), Each(DoubleNear(0.5, 0.5 + 1e-6)));
}

TEST_P(EveryLearner, RefusesOneClass) {
  const Sample sample(50, 7, [](double, double, double) { return 1.0; }, 0);
  EXPECT_THAT(refusal_of([&] { train(sample.classes(), settings_); }), HasSubstr("same side"));
}

TEST(Learners, FlexibleOnesFindAnInteraction) {
  const Sample known(1000, 1, crossed, 0.2);
  const Sample fresh(300, 2, crossed, 0.2);
  const auto error_of = [&](Learner learner) {
    Settings settings = quick(learner);
    settings.tries = 4;
    return error_from_signal(fresh, train(known.data(), settings)->predict(fresh.data().cases));
  };
  // The signal's variance is 1.
  EXPECT_GT(error_of(Learner::kLinear), 0.8);
  for (const Learner learner : {Learner::kForest, Learner::kBoosting, Learner::kNetwork}) {
    EXPECT_LT(error_of(learner), 0.2);
  }
}

TEST(Linear, SolvesAnExactEquation) {
  const Sample sample(50, 1, straight, 0);
  const LinearModel model = fit_linear(sample.data());
  EXPECT_THAT(model.predict(sample.data().cases), Pointwise(DoubleNear(1e-10), sample.signals));
  EXPECT_NEAR(model.natural_coefficients()[1], 2, 1e-10);
  EXPECT_NEAR(model.natural_coefficients()[2], -1, 1e-10);
}

TEST(ElasticNet, MeetsTheConditionsForAMinimum) {
  for (uint32_t seed = 1; seed <= 10; ++seed) {
    const Sample sample(150, seed, straight, 1);
    const Dataset data = seed % 2 == 0 ? sample.data() : sample.classes();
    const double penalty = 0.01 * seed;
    const LinearModel model =
        fit_elastic_net(data, {.learner = Learner::kLasso, .penalty = penalty}).model;
    Vector errors = model.predict(data.cases);
    for (size_t i = 0; i < errors.size(); ++i) errors[i] = (data.outcomes[i] - errors[i]) / 150;
    const Vector slopes = model.encoding.design(data.cases).sums(errors);
    EXPECT_NEAR(slopes[0], 0, 1e-6);
    for (size_t term = 1; term <= 3; ++term) {
      const double coefficient = model.coefficients[term];
      EXPECT_NEAR(slopes[term], coefficient == 0 ? 0 : std::copysign(penalty, coefficient),
                  coefficient == 0 ? penalty : 1e-6);
    }
  }
}

TEST(ElasticNet, ScoresFoldsAsSeparateFitsDo) {
  const Sample sample(120, 1, straight, 1);
  const Rows folds = deal_groups(first_rows(120), 3, 1);
  for (const Dataset& data : {sample.data(), sample.classes()}) {
    Settings settings = quick(Learner::kElasticNet);
    const ElasticNet path = fit_elastic_net(data, settings, folds);
    settings.penalty = path.penalties[4];
    double loss = 0;
    for (uint32_t fold = 0; fold < 3; ++fold) {
      const auto [kept, held] = hold_out(folds, fold);
      const Vector fitted = train(data.at(kept), settings)->predict(data.cases.at(held));
      for (size_t i = 0; i < held.size(); ++i) {
        const double miss = std::abs(data.outcomes[held[i]] - fitted[i]);
        loss += (data.is_binary ? -std::log(1 - miss) : miss * miss) / 120;
      }
    }
    EXPECT_NEAR(path.losses[4], loss, 1e-3);
  }
}

TEST(ElasticNet, PostLassoUndoesTheShrinking) {
  const Sample sample(200, 1, straight, 0);
  const LinearModel model =
      fit_elastic_net(sample.data(), {.learner = Learner::kPostLasso, .penalty = 0.1}).model;
  EXPECT_NEAR(model.natural_coefficients()[1], 2, 1e-9);
  EXPECT_EQ(model.natural_coefficients()[3], 0);
}

TEST(Forest, OutOfBagErrorIsNearTheErrorOnNewCases) {
  const Sample known(1000, 1, straight, 1);
  const Sample fresh(2000, 2, straight, 1);
  const Settings settings = quick(Learner::kForest);
  const Ensemble forest = grow_forest(known.data(), settings);
  EXPECT_NEAR(mean_squared_error(known.data(), out_of_bag(forest, known.data(), settings)),
              mean_squared_error(fresh.data(), forest.predict(fresh.data().cases)), 0.15);
}

TEST(Forest, ConditionalSplitsFavourNoPredictorForItsNumberOfValues) {
  // With no signal, a fair choice among four predictors takes the category a quarter of the time.
  int category_roots = 0;
  for (uint32_t seed = 0; seed < 400; ++seed) {
    const Sample sample(60, seed, [](double, double, double) { return 0.0; }, 1);
    const Settings stump{
        .learner = Learner::kConditionalForest, .trees = 1, .tries = 4, .depth = 1};
    category_roots += grow_forest(sample.data(), stump).trees[0][0].rule.feature == 2 ? 1 : 0;
  }
  EXPECT_NEAR(category_roots, 100, 26);
}

TEST(Validation, SharedFitsPredictAsSeparateOnesDo) {
  const Sample sample(150, 1, straight, 1);
  std::vector<Settings> grid;
  for (const Learner learner : {Learner::kForest, Learner::kBoosting, Learner::kNetwork}) {
    for (const int size : {2, 5}) {
      Settings& settings = grid.emplace_back(quick(learner));
      settings.trees = settings.epochs = size;
      settings.depth = learner == Learner::kForest ? size : 0;
    }
  }
  EXPECT_EQ(shared_fits(grid).size(), 3);
  const Dataset data = sample.data();
  const std::vector<Vector> shared = predict_grid(data, data.cases, grid);
  for (size_t i = 0; i < grid.size(); ++i) {
    EXPECT_EQ(shared[i], train(data, grid[i])->predict(data.cases));
  }
}

TEST(Validation, NoCaseIsPredictedFromItsOwnGroup) {
  const Sample sample(120, 1, straight, 1);
  const std::array grid{quick(Learner::kLinear), quick(Learner::kLasso)};
  Dataset data = sample.data();
  for (uint32_t& group : data.groups) group /= 10;
  const Vector before = cross_predict(data, grid, {});
  std::fill_n(data.outcomes.begin(), 10, 100);
  const Vector after = cross_predict(data, grid, {});
  EXPECT_TRUE(std::equal(before.begin(), before.begin() + 10, after.begin()));
  EXPECT_NE(before, after);
}

TEST(Validation, SearchPicksTheLearnerThatSuitsTheSignal) {
  const std::array grid{quick(Learner::kLinear), quick(Learner::kBoosting)};
  EXPECT_EQ(search_grid(Sample(300, 1, straight, 0.3).data(), grid, {3}).best, 0);
  EXPECT_EQ(search_grid(Sample(300, 1, crossed, 0.3).data(), grid, {3}).best, 1);
}

TEST(Validation, ShufflingAColumnCostsTwiceItsShareOfTheVariance) {
  const Sample sample(3000, 1, straight, 0.5);
  EXPECT_THAT(permutation_importance(sample.data(), std::array{Settings{}}, {}),
              Pointwise(DoubleNear(0.12), Vector{8.0 / 3, 2.0 / 3, 4.0 / 9, 0}));
}

TEST(Imputation, DrawsHaveTheSpreadOfTheTrueErrors) {
  const Sample known(2000, 1, straight, 0.7);
  const Sample fresh(2000, 2, straight, 0.7);
  impute_outcomes(known.data(), fresh.data().cases, {}, 4, [&](const Imputation& imputation) {
    EXPECT_NEAR(error_from_signal(fresh, imputation.drawn), 0.49, 0.08);
  });
}

TEST(Imputation, PoolsByRubinsRules) {
  const Pooled pooled = pool_imputations(Vector{1, 2, 3}, Vector{2, 4, 6});
  EXPECT_DOUBLE_EQ(pooled.estimate, 2);
  EXPECT_DOUBLE_EQ(pooled.sampling_variance, 4);
  EXPECT_DOUBLE_EQ(pooled.model_variance, 4.0 / 3);
  EXPECT_DOUBLE_EQ(pooled.freedom, 32);
}

}  // namespace
}  // namespace povcast::learn
