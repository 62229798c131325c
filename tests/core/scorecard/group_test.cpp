#include "scorecard/group.hpp"

#include <gmock/gmock.h>

#include "input_error.hpp"

// Worked values follow the formulas in Schreiner's scorecard papers.
namespace povcast::scorecard {
namespace {

/// Part of Bangladesh's upper national line.
Line upper_line() {
  return {"upper",
          "Upper",
          {{0, 24, 0.731},
           {25, 29, 0.632},
           {30, 34, 0.497},
           {35, 39, 0.357},
           {40, 44, 0.272},
           {45, 49, 0.216}}};
}

Mean sample_of(int count, double likelihood) {
  Mean mean;
  for (int i = 0; i < count; ++i) mean.add(likelihood, 1);
  return mean;
}

TEST(Group, AveragesLikelihoodsAndNeverScores) {
  const std::vector<Household> households{{20, 1, 6}, {30, 1, 5}, {40, 1, 3}};
  const GroupMeans means = means_of(households, upper_line());
  EXPECT_NEAR(means.households.value(), 0.5, 5e-5);
  EXPECT_NEAR(means.people.value(), 0.5491, 5e-5);
}

TEST(Group, TakesOffTheBiasAndStaysAShare) {
  EXPECT_NEAR(group_rate(sample_of(10, 0.323), {0.006}, 1.64).value, 0.317, 1e-12);
  EXPECT_EQ(group_rate(sample_of(10, 0.002), {0.006}, 1.64).value, 0);
}

TEST(Group, ARateOfZeroStillHasARange) {
  EXPECT_GT(group_rate(sample_of(3, 0), {}, 1.64).high, 0.25);
}

TEST(Group, RangesMatchTheWorkedValues) {
  const auto expect = [](double factor, double population, double error, double half_width) {
    const Interval rate = group_rate(sample_of(500, 0.313), {0, factor}, z_for(0.9), population);
    EXPECT_NEAR(100 * rate.error, error, 5e-4);
    EXPECT_NEAR(100 * (rate.high - rate.value), half_width, 5e-3);
  };
  expect(1, kEveryone, 2.074, 3.40);
  expect(0.55, kEveryone, 1.538, 2.52);
  expect(0.55, 2000, 1.332, 2.18);
  EXPECT_NEAR(164 * rate_error(0.313, 16384, 0.55), 0.44, 5e-3);
  EXPECT_NEAR(164 * rate_error(0.313, 16384, 0.55 * 0.55), 0.33, 5e-3);
  EXPECT_NEAR(164 * rate_error(0.372, 1024, 1), 2.48, 5e-3);
}

TEST(Group, UnevenWeightsShrinkTheSample) {
  Mean mean;
  for (const double weight : {1, 1, 4}) mean.add(0.5, weight);
  EXPECT_DOUBLE_EQ(mean.effective_size(), 36.0 / 18);
}

TEST(Group, RefusesAPopulationSmallerThanTheSample) {
  EXPECT_THAT(refusal_of([] { group_rate(sample_of(500, 0.3), {}, 1.64, 499); }),
              testing::HasSubstr("500 households were scored"));
}

TEST(Group, TalliesTrueStatusWhereThereIsAny) {
  std::vector<Household> households{{40, 2}, {40, 1}};
  EXPECT_DOUBLE_EQ(tally_by_score(households, upper_line(), 49)[40].poor, 3 * 0.272);
  households[0].poor = 1;
  const targeting::Tally known = tally_by_score(households, upper_line(), 49)[40];
  EXPECT_EQ(known.poor, 2);
  EXPECT_EQ(known.non_poor, 0);
}

TEST(Change, IndependentSamplesMatchTheWorkedValues) {
  const Line line{"line", "Line", {{0, 0, 0.372}, {1, 1, 0.3}}};
  const std::vector<Household> before(1000, {0});
  const std::vector<Household> after(1000, {1});
  const Interval change = independent_change(before, after, line, 1.64).change;
  EXPECT_NEAR(100 * change.value, -7.2, 1e-9);
  EXPECT_NEAR(100 * change.error, 2.106, 5e-4);
  EXPECT_NEAR(100 * (change.high - change.value), 3.45, 5e-3);
}

TEST(Change, APanelMatchesTheWorkedValuesAndLeavesOutTheUnpaired) {
  const auto seen = [](double key, int score) { return Household{.score = score, .key = key}; };
  const std::vector before{seen(1, 20), seen(2, 30), seen(3, 40), seen(4, 0), seen(kMissing, 0)};
  const std::vector after{seen(3, 45), seen(1, 25), seen(5, 0), seen(2, 35), seen(kMissing, 0)};
  const Change result = panel_change(before, after, upper_line(), 1.64);
  EXPECT_NEAR(100 * result.after.value(), 40.17, 5e-3);
  EXPECT_NEAR(100 * result.change.value, -9.83, 5e-3);
  EXPECT_NEAR(100 * result.change.error, 2.425, 5e-4);
  EXPECT_NEAR(100 * panel_error(0.12, 0.05, 1000, 1), 1.285, 5e-4);
}

}  // namespace
}  // namespace povcast::scorecard
