#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "scorecard/build/builder.hpp"
#include "scorecard/build/lookup.hpp"
#include "scorecard/build/methods.hpp"
#include "scorecard/build/poverty_lines.hpp"
#include "welfare/samples.hpp"

namespace povcast::scorecard {
namespace {

using testing::ElementsAre;
using Numbers = std::vector<double>;

/// Welfare follows the first `telling` indicators, each less than the last. The rest are noise.
Survey random_survey(size_t households, size_t telling, size_t noise) {
  Dice dice(4);
  Survey survey;
  survey.cluster_count = households / 10;
  for (size_t row = 0; row < households; ++row) {
    survey.welfare.push_back(dice.between(1, 4));
    survey.weights.push_back(dice.between(0.5, 1.5));
    survey.clusters.push_back(row / 10);
  }
  for (size_t index = 0; index < telling + noise; ++index) {
    Column column{"x" + std::to_string(index)};
    for (double& welfare : survey.welfare) {
      const double value = column.cells.emplace_back(std::floor(dice.between(0, 4)));
      if (index < telling) welfare += value / static_cast<double>(index + 1);
    }
    survey.indicators.push_back(indicator_from(column, survey.all_rows()));
  }
  const double amount = percentile_line(survey.welfare, survey.weights, 0.3);
  PovertyLine& line = survey.lines.emplace_back(PovertyLine{"line", "Line"});
  line.amounts.assign(households, amount);
  for (const double welfare : survey.welfare) line.poor.push_back(welfare < amount ? 1 : 0);
  return survey;
}

TEST(PovertyLines, FollowTheirDefinitions) {
  const Numbers welfare{40, 10, 30, 20, 50, 90};
  EXPECT_EQ(percentile_line(welfare, Numbers{1, 1, 4, 1, 1, 0}, 0.25), 20);
  EXPECT_EQ(percentile_line(welfare, Numbers{1, 1, 4, 1, 1, 0}, 0.26), 30);
  EXPECT_THAT(cost_of_living_line(100, Numbers{1, 5}, Numbers{3, 1}), ElementsAre(50, 250));
  EXPECT_THAT(median_below_line(welfare, Numbers{35, 35, 35, 35, 60, 60}, Numbers(6, 1)),
              ElementsAre(20, 20, 20, 20, 50, 50));
}

TEST(Points, RunFromZeroToAHundredInProportionToTheEffects) {
  Dice dice(6);
  for (int trial = 0; trial < 50; ++trial) {
    std::vector<Numbers> effects(1 + trial % 12, Numbers(2 + trial % 4));
    double spans = 0;
    for (Numbers& answers : effects) {
      for (double& effect : answers) effect = dice.between(-2, 2);
      spans += std::ranges::max(answers) - std::ranges::min(answers);
    }
    const auto points = to_points({effects.begin(), effects.end()});
    int highest = 0;
    for (size_t question = 0; question < points.size(); ++question) {
      EXPECT_EQ(std::ranges::min(points[question]), 0);
      highest += std::ranges::max(points[question]);
      const double poorest = std::ranges::max(effects[question]);
      EXPECT_NEAR(points[question][0], 100 * (poorest - effects[question][0]) / spans, 1.5);
    }
    EXPECT_EQ(highest, 100);
  }
}

TEST(Lookup, RecoversALogisticCurveAndThePapersRanges) {
  std::vector<targeting::Tally> tallies(101);
  for (int score = 0; score <= 100; ++score) {
    tallies[score].add(learn::logistic(4 - score / 10.0), 50);
  }
  EXPECT_NEAR(smooth_lookup(tallies)[30].likelihood, learn::logistic(1), 1e-4);
  std::fill_n(tallies.begin() + 95, 6, targeting::Tally{1, 3});
  const LookupRow top = banded_lookup(tallies).back();
  EXPECT_EQ(top.from, 95);
  EXPECT_EQ(top.to, 100);
  EXPECT_EQ(top.likelihood, 0.25);
}

TEST(Grouping, MergesARareAnswerIntoTheOneWithTheNearestRate) {
  Survey survey;
  survey.lines.emplace_back();
  Indicator roof{"roof", {}, {"tile", "straw", "leaves"}};
  for (int row = 0; row < 210; ++row) {
    roof.codes.push_back(row / 100);
    survey.lines[0].poor.push_back(row >= 90 && row % 10 > 0 ? 1 : 0);
  }
  survey.welfare = survey.weights = Numbers(210, 1);
  EXPECT_THAT(group_answers(roof, survey, survey.all_rows()).answer_of, ElementsAre(0, 1, 1));
}

TEST(Survey, FoldsSplitNoCluster) {
  const Survey survey = random_survey(300, 1, 0);
  size_t clusters = 0;
  for (const Rows& fold : survey.folds(5, 1)) {
    std::set<size_t> seen;
    for (const size_t row : fold) seen.insert(survey.clusters[row]);
    clusters += seen.size();
  }
  EXPECT_EQ(clusters, 30);
}

TEST(Builder, FindsTheTellingIndicatorsAfterAnyPinned) {
  const Survey survey = random_survey(1500, 2, 4);
  const Card card = build_card(survey, {.selection = {3, {"x5"}}, .bootstraps = 0}).card;
  std::vector<std::string> keys(card.questions.size());
  std::ranges::transform(card.questions, keys.begin(), &Question::key);
  EXPECT_THAT(keys, ElementsAre("x5", "x0", "x1"));
  EXPECT_EQ(card.highest_score(0), 100);
}

TEST(Builder, ValidationFindsNoSkillInNoiseThatTheSearchHasOverfitted) {
  const Survey survey = random_survey(600, 0, 25);
  for (const Split split : {Split::kAllRows, Split::kThirds}) {
    const BuiltCard built = build_card(survey, {.split = split, .bootstraps = 100});
    EXPECT_GT(built.selection.contenders.back().c, 0.65);
    EXPECT_NEAR(built.validations[0].auc, 0.5, 0.09);
  }
}

TEST(Methods, EachFindsTheStrongestIndicatorAndTheBestComesFirst) {
  const std::vector<MethodResult> results = compare_methods(random_survey(900, 3, 3), 1);
  ASSERT_EQ(results.size(), 6 * 2);
  for (const MethodResult& result : results) {
    EXPECT_THAT(result.indicators, testing::StartsWith("x0")) << result.method;
    EXPECT_GT(result.confusion.poverty_accuracy(), 0.55) << result.method;
    EXPECT_LE(result.confusion.bpac(), results.front().confusion.bpac());
  }
}

}  // namespace
}  // namespace povcast::scorecard
