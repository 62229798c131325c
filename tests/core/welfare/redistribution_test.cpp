#include <gtest/gtest.h>

#include "welfare/incidence.hpp"
#include "welfare/parametric.hpp"
#include "welfare/poverty.hpp"
#include "welfare/samples.hpp"
#include "welfare/transfer.hpp"

namespace povcast {
namespace {

// Five people at midpoint ranks: E[p y] / mean is 0.7, and E[p² y] / mean is 0.55.
void expect_five_people_become(Incidence incidence, const std::array<double, 5>& expected) {
  const IncidenceCurve curve(incidence, {4, 0.4, 0.55 - 0.7 * 0.7}, 0.02, 0.1);
  const std::array<Point, 5> people{{{0.1, 1}, {0.3, 2}, {0.5, 3}, {0.7, 4}, {0.9, 10}}};
  for (size_t i = 0; i < people.size(); ++i) {
    EXPECT_NEAR(curve.welfare_after(people[i]), expected[i], 1e-12);
  }
}

TEST(Incidence, ConvexIsAFlatTaxAndAnEqualSum) {
  expect_five_people_become(Incidence::kConvex, {1.326, 2.244, 3.162, 4.08, 9.588});
}

TEST(Incidence, LinearFallsWithRank) {
  expect_five_people_become(Incidence::kLinear, {1.224, 2.312, 3.264, 4.08, 9.52});
}

TEST(IncidenceProperties, ReachTheTargetsWithAValidCurveOrRefuse) {
  Dice dice(6);
  int reached = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Curve curve(parametric_points(Shape::kLogNormal, dice.between(0.25, 0.6)));
    const std::vector<Point> points =
        pooled_points(std::array{Component{&curve, 1, dice.log_between(1, 50)}});
    const Moments before = moments(points);
    const double gini = before.gini * dice.between(0.3, 1.4);
    const auto moved =
        redistributed(points, static_cast<Incidence>(trial % 2), before.mean * 1.1, gini);
    if (!moved) continue;
    ++reached;
    EXPECT_NEAR(moments(*moved).mean / before.mean, 1.1, 1e-3);
    EXPECT_NEAR(moments(*moved).gini / gini, 1, 1e-3);
    EXPECT_TRUE(std::ranges::is_sorted(*moved, {}, &Point::welfare));
    EXPECT_GE(moved->front().welfare, kWelfareFloor);
  }
  EXPECT_GT(reached, 180);
}

std::vector<Component> components_of(const Payout& payout) {
  std::vector<Component> people;
  people.reserve(payout.groups.size());
  for (const Group& group : payout.groups) people.push_back({&group.curve, group.weight});
  return people;
}

TEST(Transfer, MissesSomeOfThePoorAndLeaksToOthers) {
  const Payout payout = pay(std::vector<Point>{{0, 1}, {1, 5}}, {1, 3, 0.2, 0.4});
  EXPECT_NEAR(payout.recipients, 0.5 * 0.8 + 0.5 * 0.4, 1e-12);
  EXPECT_NEAR(poverty(components_of(payout), 3).rate, 0.8 * 0.25 + 0.2 * 0.5, 1e-12);
}

TEST(TransferProperties, AddExactlyWhatIsPaid) {
  Dice dice(7);
  for (int trial = 0; trial < 200; ++trial) {
    const Curve curve(dice.points());
    const std::array people{Component{&curve}};
    const Transfer transfer{dice.between(0, 3), dice.log_between(0.5, 50), dice.between(0, 1),
                            dice.between(0, 2)};
    const Payout payout = pay(pooled_points(people), transfer);
    EXPECT_NEAR(mean(components_of(payout)), mean(people) + transfer.amount * payout.recipients,
                1e-9 * mean(people));
  }
}

TEST(TransferProperties, LeaveAsManyPoorAsTheClosedFormSays) {
  Dice dice(8);
  for (int trial = 0; trial < 200; ++trial) {
    const Curve curve(parametric_points(Shape::kLogNormal, dice.between(0.25, 0.6)));
    const std::array people{Component{&curve, 1, dice.log_between(2, 10)}};
    const Transfer transfer{dice.between(0, 3), dice.between(1, 9), dice.between(0, 1),
                            dice.between(0, 2)};
    const Payout payout = pay(pooled_points(people), transfer);
    const double line = dice.between(1, 9);
    EXPECT_NEAR(share_below(components_of(payout), line),
                share_below_once_paid(transfer, line,
                                      [&](double level) { return share_below(people, level); }),
                1e-9);
  }
}

}  // namespace
}  // namespace povcast
