#include "learn/lasso.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "input_error.hpp"

namespace povcast {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

/// The expected values are those of R's glmnet 5.0 on this table, with thresh = 1e-16.
class Lasso : public testing::Test {
 protected:
  Lasso() {
    for (int i = 1; i <= x.rows(); ++i) {
      for (int j = 1; j <= x.cols(); ++j) {
        x(i - 1, j - 1) = j * std::sin(i * j * 0.37 + j) + 0.5 * std::sin(i * 0.9);
      }
      y[i - 1] =
          2 + 1.5 * x(i - 1, 0) - 0.4 * x(i - 1, 2) + 0.1 * x(i - 1, 5) + std::sin(i * i * 0.7);
    }
  }

  Eigen::MatrixXd x{60, 8};
  Eigen::VectorXd y{60};
  LassoOptions options{.tolerance = 1e-16};
};

void expect_fit(const LassoFit& fit, double intercept, const std::vector<double>& slopes) {
  EXPECT_NEAR(fit.intercept, intercept, 1e-6);
  EXPECT_THAT(std::vector(fit.slopes.begin(), fit.slopes.end()),
              Pointwise(DoubleNear(1e-6), slopes));
}

TEST_F(Lasso, FollowsGlmnetsPath) {
  const auto fits = lasso_path(x, y, std::vector{0.5, 0.1, 0.01}, options);
  expect_fit(fits[0], 2.0928097, {0.8410744, 0, -0.1688468, 0, 0, 0, 0, 0});
  expect_fit(fits[1], 2.0547067, {1.3608263, 0.0045659, -0.3718611, 0, 0, 0.0896353, 0, 0});
  expect_fit(fits[2], 2.0440252,
             {1.4699538, 0.0550942, -0.4167172, 0.0045223, 0.0047761, 0.1085934, -0.0142002, 0});
}

TEST_F(Lasso, LeavesFreeColumnsUnpenalisedAsGlmnetDoes) {
  options.free_columns = 2;
  expect_fit(lasso_path(x, y, std::vector{0.2}, options)[0], 2.0534176,
             {1.4711246, 0.0682539, -0.3263538, 0, 0, 0.0641167, 0, 0});
}

TEST_F(Lasso, CrossValidatesGroupsAsGlmnetDoes) {
  std::vector<int> folds(x.rows());
  for (int row = 0; row < x.rows(); ++row) folds[row] = row / 6;
  options.penalties = 5;
  options.least_penalty = 0.01;
  const LassoChoice choice = cross_validate_lasso(x, y, folds, options);
  EXPECT_THAT(choice.errors,
              Pointwise(DoubleNear(1e-6),
                        std::vector{2.9796274, 0.9755122, 0.5953649, 0.5926169, 0.6143806}));
  EXPECT_NEAR(choice.fit.penalty, 0.03630002, 1e-7);
}

TEST_F(Lasso, GivesAConstantColumnNoSlope) {
  x.col(0).setConstant(0.1);
  const LassoFit fit = lasso_path(x, y, std::vector{0.0}, options)[0];
  EXPECT_EQ(fit.slopes[0], 0);
  EXPECT_TRUE(fit.slopes.allFinite());
}

TEST_F(Lasso, RefusesASingleFold) {
  EXPECT_THAT(refusal_of([&] { cross_validate_lasso(x, y, std::vector<int>(x.rows())); }),
              testing::HasSubstr("two folds"));
}

}  // namespace
}  // namespace povcast
