#include "food/simulate.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/normal.hpp"
#include "food/outlook.hpp"
#include "food/sample_countries.hpp"
#include "welfare/samples.hpp"

namespace povcast::food {
namespace {

Simulation simulated(const Options& options) {
  const Model model = sample_model();
  return simulate(model, model.countries.front(), options);
}

Options any_options(int trial, Dice& dice) {
  Options options{.method = static_cast<Method>(trial % 3),
                  .months = 1 + trial % 20,
                  .draws = 101 + trial,
                  .seed = static_cast<uint32_t>(trial),
                  .errors = static_cast<Errors>(trial % 2)};
  options.shocks = {{Driver::kRainfall, dice.between(-1, 0)},
                    {Driver::kPrices, dice.between(0, 5), 1 + trial % 4, 1 + trial % 9},
                    {Driver::kConflict, dice.between(0, 20)}};
  return options;
}

TEST(FoodOutlook, IsTheGaussianPosteriorAfterOneRound) {
  // With only a level of variance 4, one round leaves 4/5 of its deviation and of a unit variance.
  Process process = sample_model().process;
  process.kernel = {.level = 2, .slow = 0, .fast = 0, .season = 0, .coverage = 0};
  const Country country = waving_country(1);
  const Outlook outlook = outlook_for(process, country, {.months = 6});
  const double deviation = std::asin(std::sqrt(0.3)) - 0.55;
  EXPECT_NEAR(outlook.mean(5, 1), 0.55 + 0.8 * deviation, 1e-12);
  EXPECT_NEAR(outlook.between_months(5, 5), 1.8, 1e-12);
  EXPECT_NEAR(outlook.between_months(2, 5), 0.8, 1e-12);
  // A month on, two thirds of the round's own noise is still there.
  EXPECT_NEAR(outlook.mean(0, 1), 0.55 + (4 + 2.0 / 3) / 5 * deviation, 1e-12);
}

TEST(FoodOutlook, LearnsLessFromARoundOfOtherPeople) {
  const Process process = sample_model().process;
  const auto variance_for = [&](double population) {
    const Options options{.coverage = Coverage::kSame, .population = population};
    return outlook_for(process, waving_country(), options).between_months(0, 0);
  };
  EXPECT_GT(variance_for(1e7), variance_for(1e6));
}

TEST(FoodOutlook, MovesTowardsAProjectionOnlyIfItIsOfTheSamePeople) {
  const Process process = sample_model().process;
  Country country = waving_country();
  const Month start = country.start().month;
  const auto angle = [&] {
    return outlook_for(process, country, {.use_projection = true}).mean(2, 1);
  };
  const double alone = angle();
  country.projections = {{start, start + 3, start + 3, {0.25, 0.25, 0.5}, 1e6}};
  EXPECT_NEAR(angle(), (alone + std::asin(std::sqrt(0.5))) / 2, 1e-12);
  country.projections.front().population = 1e5;
  EXPECT_EQ(angle(), alone);
}

TEST(FoodSimulation, HasTheRangeOfItsPosterior) {
  Model model = sample_model();
  model.process.pooled_rounds = 1000;
  const Options options{.months = 3, .draws = 40'000};
  const Outlook outlook = outlook_for(model.process, model.countries.front(), options);
  const double spread = std::sqrt(outlook.between_months(2, 2) * outlook.between_angles(1, 1));
  const Fan fan = simulate(model, model.countries.front(), options).months[2].fans()[kCrisis];
  EXPECT_NEAR(fan.low, share_at(outlook.mean(2, 1) + probit(0.05) * spread), 0.003);
  EXPECT_NEAR(fan.high, share_at(outlook.mean(2, 1) + probit(0.95) * spread), 0.003);
  EXPECT_NEAR(fan.mean, (1 - std::cos(2 * outlook.mean(2, 1)) * std::exp(-2 * spread * spread)) / 2,
              0.001);
}

TEST(FoodSimulation, KeepsEveryPathInTheTriangleAndNoShockHelps) {
  Dice dice(2);
  for (int trial = 0; trial < 60; ++trial) {
    Model model = sample_model();
    Shares& start = model.countries.front().rounds.back().shares;
    if (trial % 5 < 3) start = {0, 0, 0};
    if (trial % 5 < 3) start[trial % 5] = 1;
    const Simulation simulation =
        simulate(model, model.countries.front(), any_options(trial, dice));
    for (const Shares& end : simulation.ends) {
      ASSERT_GE(std::ranges::min(end), 0);
      ASSERT_LE(std::ranges::max(end), 1);
    }
    for (size_t month = 0; month < simulation.months.size(); ++month) {
      const auto& phases = simulation.months[month].phases;
      // These are the means as drawn, before they are scaled to sum to 1.
      ASSERT_NEAR(phases[0].fan().mean + phases[1].fan().mean + phases[2].fan().mean, 1, 1e-5);
      const std::vector<double> curve = phases[kCrisis].exceedance();
      const std::vector<double> baseline = simulation.baseline[month].phases[kCrisis].exceedance();
      ASSERT_TRUE(std::ranges::is_sorted(curve, std::greater()));
      ASSERT_THAT(curve, testing::Pointwise(testing::Ge(), baseline));
    }
  }
}

TEST(FoodSimulation, DependsOnTheSeedAndNotOnTheLength) {
  const auto curve = [](uint32_t seed, int months) {
    return simulated({.months = months, .draws = 500, .seed = seed})
        .months[4]
        .same_people.exceedance();
  };
  EXPECT_EQ(curve(7, 5), curve(7, 30));
  EXPECT_NE(curve(7, 5), curve(8, 5));
}

TEST(FoodShocks, LeaveTheBaselineAndTheMonthsBeforeThemAlone) {
  const Simulation plain = simulated({.draws = 500});
  const Simulation shocked = simulated({.draws = 500, .shocks = {{Driver::kRainfall, -0.5, 4, 3}}});
  EXPECT_EQ(shocked.baseline.back().same_people.exceedance(),
            plain.months.back().same_people.exceedance());
  EXPECT_EQ(shocked.effects[2].high, 0);
  EXPECT_GT(shocked.effects[3].low, 0);
}

TEST(FoodShocks, BuildAndFadeGeometrically) {
  const auto path = shock_pressures(std::vector<Shock>{{Driver::kRainfall, -0.4, 2, 2}}, 0.5, 4);
  const std::vector<double> rain{path[0][1], path[1][1], path[2][1], path[3][1]};
  EXPECT_THAT(rain, testing::Pointwise(testing::DoubleNear(1e-15), {0.0, 0.2, 0.3, 0.15}));
}

TEST(FoodEffect, IsAHalfNormalWhereBothEstimatesAreZero) {
  const Effect effect{{0, std::sqrt(2)}, {0, std::sqrt(2)}};
  EXPECT_NEAR(effect.mean(), 0.7978845608, 1e-9);
  EXPECT_NEAR(effect.quantile(0.95), 1.959963985, 1e-8);
  EXPECT_FALSE(effect.is_pinned_down());
}

TEST(FoodTally, GivesQuantilesWithinAStep) {
  Dice dice(3);
  std::vector<float> values(5000);
  for (float& value : values) value = static_cast<float>(std::max(0.0, dice.between(-0.2, 1)));
  Tally tally;
  tally.add(values);
  std::ranges::sort(values);
  EXPECT_EQ(tally.fan().low, 0);
  EXPECT_NEAR(tally.fan().median, values[2499], 0.001);
  EXPECT_NEAR(tally.fan().high, values[4749], 0.001);
  const auto above_half = std::ranges::count_if(values, [](float value) { return value > 0.5; });
  EXPECT_DOUBLE_EQ(tally.exceedance()[100], static_cast<double>(above_half) / 5000);
}

}  // namespace
}  // namespace povcast::food
