#include <gmock/gmock.h>

#include <numeric>

#include "welfare/histogram.hpp"
#include "welfare/inequality.hpp"
#include "welfare/parametric.hpp"
#include "welfare/points.hpp"
#include "welfare/poverty.hpp"
#include "welfare/samples.hpp"

namespace povcast {
namespace {

// The five people's values follow by hand from the PIP Methodology Handbook's chapter 4.
TEST(Measures, OfFivePeople) {
  const Curve curve(step_points({1, 2, 3, 4, 10}));
  const std::array people{Component{&curve}};
  const Poverty poor = poverty(people, 3);
  EXPECT_DOUBLE_EQ(poor.rate, 0.4);
  EXPECT_NEAR(poor.gap, 0.2, 1e-12);
  EXPECT_NEAR(poor.severity, 1.0 / 9, 1e-12);
  EXPECT_NEAR(watts_index(people, 3), 0.300815, 1e-6);
  EXPECT_NEAR(spread(people).gini, 0.4, 1e-12);
  EXPECT_EQ(spread(people).median, 3);
  EXPECT_NEAR(mean_log_deviation(people), 0.290167, 1e-6);
  EXPECT_NEAR(prosperity_gap(people), 12.226667, 1e-6);
  EXPECT_NEAR(decile_shares(people).front(), 0.025, 1e-12);
  EXPECT_NEAR(decile_shares(people).back(), 0.25, 1e-12);
}

TEST(Measures, OfAUniformDistribution) {
  const Curve curve(std::vector<Point>{{0, 1}, {1, 5}});
  const std::array people{Component{&curve}};
  EXPECT_DOUBLE_EQ(poverty(people, 3).rate, 0.5);
  EXPECT_NEAR(poverty(people, 3).gap, 1.0 / 6, 1e-12);
  EXPECT_NEAR(poverty(people, 3).severity, 2.0 / 27, 1e-12);
  EXPECT_NEAR(spread(people).gini, 2.0 / 9, 1e-12);
  EXPECT_NEAR(prosperity_gap(people), 7 * std::log(5), 1e-12);
}

TEST(Measures, ApplyTheFloorAfterScaling) {
  const Curve curve(step_points({0.2, 4}));
  EXPECT_NEAR(mean(std::array{Component{&curve, 1, 1}}), (0.28 + 4) / 2, 1e-12);
  EXPECT_NEAR(mean(std::array{Component{&curve, 1, 2}}), (0.4 + 8) / 2, 1e-12);
  EXPECT_EQ(share_below(std::array{Component{&curve}}, 0.28), 0);
}

TEST(Measures, SocietalLineRisesWithTheMedian) {
  EXPECT_EQ(societal_line(2), 3);
  EXPECT_DOUBLE_EQ(societal_line(10), 6.3);
}

TEST(Parametric, MatchesTheClosedForms) {
  EXPECT_NEAR(parametric_rate(Shape::kLogNormal, 5, 0.4, 3), 0.37524432, 1e-8);
  EXPECT_NEAR(parametric_rate(Shape::kLogLogistic, 5, 0.4, 3), 0.35881486, 1e-8);
}

TEST(Parametric, TabulatedLogLogisticKeepsToItsFormula) {
  Dice dice(1);
  for (int trial = 0; trial < 50; ++trial) {
    const double gini = dice.between(0.2, 0.6);
    const double line = dice.log_between(0.05, 20);
    EXPECT_NEAR(Curve(parametric_points(Shape::kLogLogistic, gini)).share_below(line),
                1 / (1 + std::pow(line, -1 / gini)), 1e-4);
  }
}

TEST(MeasureProperties, AreOrderedAndNeverFallAsTheLineRises) {
  Dice dice(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Curve one(dice.points());
    const Curve other(dice.points());
    const double weight = dice.between(0, 1);
    const std::array people{Component{&one, weight, dice.log_between(0.1, 10)},
                            Component{&other, 1 - weight}};
    Poverty before;
    for (int step = 0; step <= 40; ++step) {
      const Poverty now = poverty(people, 0.01 * std::pow(1e6, step / 40.0));
      ASSERT_TRUE(0 <= now.severity && now.severity <= now.gap && now.gap <= now.rate &&
                  now.rate <= 1);
      ASSERT_GE(now.rate, before.rate);
      ASSERT_GE(now.gap, before.gap - 1e-12);
      before = now;
    }
  }
}

TEST(MeasureProperties, AgreeWithASumOverManyPeople) {
  constexpr int kPeople = 4000;
  Dice dice(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Curve curve(dice.points());
    const std::array people{Component{&curve, 1, dice.log_between(0.5, 2)}};
    const double line = mean(people);
    double total = 0;
    double ranked = 0;
    double gap = 0;
    double watts = 0;
    for (int person = 0; person < kPeople; ++person) {
      const double rank = (person + 0.5) / kPeople;
      const double welfare = std::max(kWelfareFloor, people[0].scale * curve.quantile(rank));
      total += welfare;
      ranked += rank * welfare;
      gap += std::max(0.0, 1 - welfare / line);
      watts += std::max(0.0, std::log(line / welfare));
    }
    EXPECT_NEAR(total / kPeople / mean(people), 1, 1e-3);
    EXPECT_NEAR(spread(people).gini, 2 * ranked / total - 1, 1e-3);
    EXPECT_NEAR(poverty(people, line).gap, gap / kPeople, 1e-3);
    EXPECT_NEAR(watts_index(people, line), watts / kPeople, 1e-3);
  }
}

TEST(MeasureProperties, PoolingOnAGridAgreesWithExactPooling) {
  Dice dice(4);
  const Curve curve(parametric_points(Shape::kLogNormal, 0.4));
  for (int trial = 0; trial < 10; ++trial) {
    std::vector<Component> people;
    people.reserve(20);
    for (int i = 0; i < 20; ++i) people.push_back({&curve, 0.05, dice.log_between(1, 80)});
    EXPECT_NEAR(spread(people).gini, moments(pooled_points(people)).gini, 1e-3);
    EXPECT_NEAR(spread(people).median / quantile(people, 0.5), 1, 1e-3);
    const std::array<double, 10> shares = decile_shares(people);
    EXPECT_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 1, 1e-12);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
  }
}

TEST(Histogram, HoldsNearlyEveryone) {
  const Curve curve(parametric_points(Shape::kLogNormal, 0.45));
  double everyone = 0;
  for (const Bin& bin : histogram(std::array{Component{&curve, 1, 8}})) everyone += bin.share;
  EXPECT_NEAR(everyone, 1, 0.004);
}

}  // namespace
}  // namespace povcast
