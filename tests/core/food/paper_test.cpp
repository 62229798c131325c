#include <gmock/gmock.h>

#include "food/belief.hpp"
#include "food/persistence.hpp"
#include "food/sample_countries.hpp"
#include "input_error.hpp"
#include "welfare/samples.hpp"

namespace povcast::food {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

void expect_cells(const Eigen::MatrixXd& matrix, const std::vector<double>& by_column) {
  EXPECT_THAT(std::vector(matrix.data(), matrix.data() + matrix.size()),
              Pointwise(DoubleNear(1e-8), by_column));
}

TEST(FoodTransform, GivesSouthSudansStatesOfFebruary2019) {
  EXPECT_THAT(to_states({0, 0.076891, 0.923109}),
              Pointwise(DoubleNear(1e-5), Pair{-0.41299, -1.10361}));
}

TEST(FoodTransform, IsUndoneByItsInverse) {
  Dice dice(1);
  for (int trial = 0; trial < 500; ++trial) {
    Shares people{dice.between(0, 1), dice.between(0, 1), dice.between(0, 1)};
    if (trial % 2 == 0) people[trial % 3] = 0;
    const Shares shares = normalised(people);
    ASSERT_THAT(from_states(to_states(shares)), Pointwise(DoubleNear(1e-12), shares));
  }
}

TEST(FoodTransform, GivesNoOneToAPhaseOutsideTheTriangle) {
  // The roots are 0.8, -0.3 and 0.5.
  EXPECT_THAT(from_states({50, 0}), Pointwise(DoubleNear(1e-12), Shares{64.0 / 89, 0, 25.0 / 89}));
}

TEST(FoodShares, AreRefusedWithTheirCause) {
  const auto refusal = [](const std::vector<double>& shares) {
    return refusal_of([&] { checked_shares(shares); });
  };
  EXPECT_THAT(refusal({0.5, 0.3, 0.3}), HasSubstr("sum to 110%"));
  EXPECT_THAT(refusal({0, 0, 0}), HasSubstr("all zero"));
  EXPECT_THAT(refusal({0.5, 0.5}), HasSubstr("three shares"));
  EXPECT_THAT(refusal({1.2, -0.2, 0}), HasSubstr("120%"));
}

// The expected values are those of statsmodels 0.15: VAR, OLS and adfuller(maxlag=1).
TEST(FoodVar, AgreesWithStatsmodels) {
  const Country country = waving_country();
  const Var var = fit_var(own_transitions(country));
  expect_cells(var.coefficients, {0.6193416441, 0.0835778499, -0.0583267645, 0.2117928289,
                                  0.6779484123, 0.2341813537});
  expect_cells(var.errors, {0.0188761631, 0.0105515082, 0.0105515082, 0.0324075909});
  EXPECT_NEAR(var.standard_error(0, 1), 0.2650208582, 1e-8);
  EXPECT_NEAR(var.standard_error(2, 0), 0.1055718331, 1e-8);
}

TEST(FoodPersistence, AgreesWithStatsmodels) {
  const Country country = waving_country();
  const auto rows = persistence_of(Series::kIpc, country);
  EXPECT_NEAR(rows[kCrisis].slope.value, 0.7922292573, 1e-8);
  EXPECT_NEAR(rows[kCrisis].slope.p, 1.23685452e-5, 1e-11);
  EXPECT_NEAR(rows[kCrisis].unit_root.value, -2.1057312362, 1e-8);
  EXPECT_NEAR(rows[kCrisis].unit_root.p, 0.2422162965, 1e-8);
  EXPECT_NEAR(rows[1].unit_root.p, 0.0010277297, 1e-8);
}

TEST(FoodPersistence, GivesNoNumberForAShortOrStillSeries) {
  EXPECT_FALSE(is_known(autoregression(std::vector{0.1, 0.2, 0.4}).value));
  EXPECT_FALSE(is_known(dickey_fuller(std::vector<double>(20)).value));
}

TEST(FoodVar, TakesTheDriversPushOutOfEachStep) {
  Country country = waving_country();
  const Var plain = fit_var(own_transitions(country));
  for (Round& round : country.rounds) round.push = {0.5, -0.25};
  const Eigen::MatrixXd change =
      fit_var(own_transitions(country)).coefficients - plain.coefficients;
  expect_cells(change, {0, 0, -0.5, 0, 0, 0.25});
}

TEST(FoodVar, RefusesASeriesTooShortToStandAlone) {
  EXPECT_THAT(refusal_of([] { own_transitions(waving_country(7)); }),
              HasSubstr("Aland is too short for the single-country model"));
}

TEST(FoodPrior, PullsTheCoefficientsFromTheDataToTheBelief) {
  const Country country = waving_country();
  const auto own_lag = [&](double strength) {
    return beliefs_of(own_transitions(country), {strength, 0.9}).front();
  };
  EXPECT_EQ(own_lag(0).posterior.mean, own_lag(0).data.mean);
  EXPECT_GT(own_lag(ExpertPrior::kWeak).posterior.mean, own_lag(0).data.mean);
  EXPECT_GT(own_lag(ExpertPrior::kStrong).posterior.mean,
            own_lag(ExpertPrior::kWeak).posterior.mean);
  EXPECT_NEAR(own_lag(1000).posterior.mean, 0.9, 1e-6);
}

}  // namespace
}  // namespace povcast::food
