#include <gmock/gmock.h>

#include <cmath>

#include "learn/elastic_net.hpp"

namespace povcast::learn {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

/// The expected values are those of R's glmnet 5.0 on this table, with thresh = 1e-16.
class Lasso : public testing::Test {
 protected:
  static constexpr int kRows = 60;

  Lasso() {
    for (int j = 1; j <= 8; ++j) {
      Column& column = table.add(std::to_string(j), Column::Kind::kNumber, 0);
      for (int i = 1; i <= kRows; ++i) {
        column.cells.push_back(j * std::sin(i * j * 0.37 + j) + 0.5 * std::sin(i * 0.9));
      }
    }
    data = {Cases::of(table), {}, Vector(kRows, 1), first_rows(kRows)};
    for (int i = 1; i <= kRows; ++i) {
      data.outcomes.push_back(2 + 1.5 * table["1"][i - 1] - 0.4 * table["3"][i - 1] +
                              0.1 * table["6"][i - 1] + std::sin(i * i * 0.7));
    }
  }

  void expect_fit(double penalty, const Vector& coefficients) {
    settings.penalty = penalty;
    EXPECT_THAT(fit_elastic_net(data, settings).model.natural_coefficients(),
                Pointwise(DoubleNear(1e-6), coefficients));
  }

  Table table;
  Dataset data;
  Settings settings{.learner = Learner::kLasso};
};

TEST_F(Lasso, FollowsGlmnetsPath) {
  expect_fit(0.5, {2.0928097, 0.8410744, 0, -0.1688468, 0, 0, 0, 0, 0});
  expect_fit(0.1, {2.0547067, 1.3608263, 0.0045659, -0.3718611, 0, 0, 0.0896353, 0, 0});
  expect_fit(0.01, {2.0440252, 1.4699538, 0.0550942, -0.4167172, 0.0045223, 0.0047761, 0.1085934,
                    -0.0142002, 0});
}

TEST_F(Lasso, LeavesFreeColumnsUnpenalisedAsGlmnetDoes) {
  settings.free_columns = 2;
  expect_fit(0.2, {2.0534176, 1.4711246, 0.0682539, -0.3263538, 0, 0, 0.0641167, 0, 0});
}

TEST_F(Lasso, CrossValidatesGroupsAsGlmnetDoes) {
  Rows folds;
  for (int row = 0; row < kRows; ++row) folds.push_back(row / 6);
  settings.penalties = 5;
  settings.least_penalty = 0.01;
  const ElasticNet fit = fit_elastic_net(data, settings, folds);
  EXPECT_THAT(fit.losses, Pointwise(DoubleNear(1e-4),
                                    Vector{2.9796274, 0.9755122, 0.5953649, 0.5926169, 0.6143806}));
  EXPECT_NEAR(fit.penalty, 0.03630002, 1e-7);
}

}  // namespace
}  // namespace povcast::learn
