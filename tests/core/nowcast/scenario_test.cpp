#include <gmock/gmock.h>

#include "base/error.hpp"
#include "nowcast/impact.hpp"
#include "nowcast/own_distribution.hpp"
#include "nowcast/sample_release.hpp"
#include "nowcast/solver.hpp"
#include "welfare/samples.hpp"

namespace povcast {
namespace {

using Kind = GrowthRule::Kind;

class Scenarios : public testing::Test {
 protected:
  Scenario everywhere(const Assumptions& assumptions) const {
    return {2027, {{{&world}, assumptions}}};
  }
  /// Northland's mean in the year, as a multiple of its mean in 2026.
  double mean_ratio(const Assumptions& assumptions, int year) const {
    return estimate_in(release, "AAA", year, everywhere(assumptions)).mean /
           estimate_in(release, "AAA", 2026).mean;
  }

  const Release release = sample_release();
  const Place& world = release.places.front();
};

TEST_F(Scenarios, ThatChangeNothingEqualTheBaselineExactly) {
  const Scenario idle = everywhere({.growth = GrowthRule{Kind::kOffset, {0}},
                                    .shock = Shock{0, 2028},
                                    .gini_change = 0,
                                    .transfer = Transfer{0}});
  EXPECT_EQ(estimate_in(release, "WLD", 2030, idle).poverty.rate,
            estimate_in(release, "WLD", 2030).poverty.rate);
}

TEST_F(Scenarios, LeaveEarlierYearsAlone) {
  const Scenario bold = everywhere(
      {.growth = GrowthRule{Kind::kConstant, {0.1}}, .gini_change = -0.1, .transfer = Transfer{1}});
  EXPECT_EQ(estimate_in(release, "WLD", 2026, bold).poverty.rate,
            estimate_in(release, "WLD", 2026).poverty.rate);
}

TEST_F(Scenarios, CompoundEachKindOfGrowth) {
  EXPECT_NEAR(mean_ratio({GrowthRule{Kind::kConstant, {0.05}}}, 2029), std::pow(1.035, 3), 1e-9);
  EXPECT_NEAR(mean_ratio({GrowthRule{Kind::kOffset, {-0.02}}}, 2029), std::pow(1.007, 3), 1e-9);
  EXPECT_NEAR(mean_ratio({GrowthRule{Kind::kPath, {0, 0.1}}}, 2029), 1.07 * 1.021, 1e-9);
  EXPECT_NEAR(mean_ratio({GrowthRule{Kind::kConstant, {0.02}, true}}, 2029), 1, 1e-9);
  EXPECT_NEAR(mean_ratio({.pass_through = 1}, 2029), std::pow(1.03, 3), 1e-9);
}

TEST_F(Scenarios, MakeUpAShockOnlyIfAsked) {
  const auto gdp_in = [&](int year, int recovery_years) {
    return make_plans(release, everywhere({.shock = Shock{-0.1, 2028, recovery_years}}))[0]
        .gdp_ratio(year);
  };
  EXPECT_NEAR(gdp_in(2035, 0), 0.9, 1e-12);
  EXPECT_NEAR(gdp_in(2028, 3), 0.9, 1e-12);
  EXPECT_NEAR(gdp_in(2031, 3), 1, 1e-12);
}

TEST_F(Scenarios, ReturnToTheBaselineOnceAShockIsMadeUp) {
  Dice dice(11);
  for (int recovery_years = 1; recovery_years <= 10; ++recovery_years) {
    const Shock shock{dice.between(-0.5, 0.5), 2028, recovery_years};
    EXPECT_NEAR(mean_ratio({.shock = shock}, 2040), mean_ratio({}, 2040), 1e-9);
  }
}

TEST_F(Scenarios, LeaveNoDoubtWhereATransferLiftsEveryone) {
  const Estimate row = estimate_in(release, "WLD", 2027, everywhere({.transfer = Transfer{3, 3}}));
  EXPECT_EQ(row.outer.high, 0);
}

TEST_F(Scenarios, GiveAUniversalTransferTheRangeOfALowerLine) {
  const Estimate paid = estimate_in(release, "AAA", 2027, everywhere({.transfer = Transfer{1}}));
  const Estimate unpaid = nowcast(release, {}, std::array{&find_place(release.places, "AAA")},
                                  std::array{2027}, std::array{2.0}, {})
                              .front();
  EXPECT_LT(unpaid.outer.low, unpaid.outer.high);
  EXPECT_NEAR(paid.outer.low, unpaid.outer.low, 1e-9);
  EXPECT_NEAR(paid.outer.high, unpaid.outer.high, 1e-9);
}

TEST_F(Scenarios, LetALaterLayerWinAssumptionByAssumption) {
  Scenario scenario =
      everywhere({.growth = GrowthRule{Kind::kConstant, {0}}, .gini_change = -0.01});
  scenario.layers.push_back(
      {{&find_place(release.places, "BBB")}, {GrowthRule{Kind::kConstant, {0.05}}}});
  const std::vector<Plan> plans = make_plans(release, scenario);
  EXPECT_EQ(plans[0].growth(2028), 0);
  EXPECT_EQ(plans[1].growth(2028), 0.05);
  EXPECT_EQ(plans[1].assumptions().gini_change, -0.01);
}

TEST_F(Scenarios, RefuseAGiniThatNoDistributionHas) {
  EXPECT_THROW(estimate_in(release, "AAA", 2050, everywhere({.gini_change = 0.2})), InputError);
}

TEST_F(Scenarios, CostAUniversalTransferAtItsAmountForEveryone) {
  const Impact result = impact(release, everywhere({.transfer = Transfer{0.5}}),
                               find_place(release.places, "AAA"), 2027, 3, {2027});
  EXPECT_NEAR(result.cost.dollars, 0.5 * 365 * 1e6 * std::pow(1.02, 3), 1);
  EXPECT_NEAR(result.cost.share_of_gdp, 0.5 * 365 / (5000 * std::pow(1.03, 3)), 1e-9);
}

TEST_F(Scenarios, SplitTheChangeIntoPartsThatSumToIt) {
  Dice dice(9);
  for (int trial = 0; trial < 10; ++trial) {
    const Scenario scenario =
        everywhere({.growth = GrowthRule{Kind::kConstant, {dice.between(-0.05, 0.08)}},
                    .gini_change = dice.between(-0.04, 0.04),
                    .transfer = Transfer{dice.between(0, 1), 3, dice.between(0, 1)}});
    const Impact result = impact(release, scenario, world, 2032, 3, {2027});
    const Split split = result.split.value_or(Split{});
    EXPECT_NEAR(
        split.poor_before + split.growth + split.inequality + split.population + split.transfer,
        result.scenario.poverty.rate * result.scenario.population, 1e-4);
  }
}

TEST_F(Scenarios, HitTheTargetWithTheSolversAnswer) {
  Dice dice(10);
  for (int trial = 0; trial < 15; ++trial) {
    const auto lever = static_cast<Lever>(trial % 3);
    const double target = estimate_in(release, "WLD", 2030).poverty.rate * dice.between(0.2, 0.9);
    const double value = solve(release, everywhere({}), {&world, 3, target, 2030, lever}).value;
    const std::array<Assumptions, 3> answers{{{GrowthRule{Kind::kConstant, {value}}},
                                              {.gini_change = value},
                                              {.transfer = Transfer{value}}}};
    EXPECT_NEAR(estimate_in(release, "WLD", 2030, everywhere(answers[trial % 3])).poverty.rate,
                target, 1e-5);
  }
}

TEST_F(Scenarios, SolveForTheFirstYearAtTheTarget) {
  const double target = estimate_in(release, "WLD", 2040).poverty.rate + 1e-6;
  EXPECT_EQ(solve(release, everywhere({}), {&world, 3, target, 2030, Lever::kYear}).value, 2040);
}

TEST_F(Scenarios, SayWhyATargetIsOutOfReach) {
  const Solution solution =
      solve(release, everywhere({}), {&world, 50, 0.01, 2028, Lever::kGrowth});
  EXPECT_FALSE(is_known(solution.value));
  EXPECT_THAT(solution.reason, testing::StartsWith("Not reachable, because even growth of 30%"));
}

TEST(OwnDistribution, WithAGiniAloneIsLogNormal) {
  EXPECT_NEAR(estimate_in(own_release({2026, 5, 0.4}), "OWN", 2027).poverty.rate, 0.37524432, 2e-4);
}

TEST(OwnDistribution, RefusesDecilesThatFall) {
  EXPECT_THROW(own_release({2026, 5, kMissing, {30, 15, 12, 10, 9, 7, 6, 5, 4, 2}}), InputError);
}

}  // namespace
}  // namespace povcast
