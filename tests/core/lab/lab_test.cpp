#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "input_error.hpp"
#include "lab/completion.hpp"
#include "lab/objectives.hpp"
#include "lab/profile.hpp"
#include "lab/shape.hpp"
#include "lab/synthetic.hpp"
#include "lab/trial.hpp"
#include "lab/tuning.hpp"
#include "learn/random.hpp"
#include "learn/validation.hpp"

namespace povcast::lab {
namespace {

using learn::first_rows;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

Survey simple_survey(Vector welfare, std::vector<const Column*> columns = {}) {
  const size_t size = welfare.size();
  return {{std::move(columns), first_rows(size)},
          std::move(welfare),
          Vector(size, 1),
          first_rows(size),
          Rows(size)};
}

Survey synthetic(const char* welfare = "income_per_person") {
  static const Table table = synthetic_survey(7062, 1);
  const std::vector<const Column*> columns = learn::Cases::of(table).columns;
  return simple_survey(table[welfare].cells, {columns.begin() + 2, columns.end()});
}

Vector line_at(const Survey& survey, double share) {
  Vector lines(survey.size(), percentile_of(survey, share));
  return lines;
}

Profile whole_profile(const Survey& survey, double line) {
  SampleDesign design(survey);
  return profile_of(survey, Vector(survey.size(), line), first_rows(survey.size()), design);
}

TEST(Objectives, ReproduceVermesTable5ForOls) {
  const Outcome ols{{2212, 1319, 831, 2700}, 7062, 0.5 - 3043.0 / 7062};
  const Vector published{0.0691, 10.61,  0.6783, 0.7128, 2212,   2700,   831,
                         1319,   0.2353, 0.3735, 0.6265, 0.7647, 0.7269, 0.6956};
  for (size_t i = 0; i < published.size(); ++i) {
    EXPECT_NEAR(objectives()[i].value(ols), published[i], i == 1 ? 0.005 : 0.00005)
        << objectives()[i].name;
  }
}

TEST(Objectives, RankWithinGroupsAndShareTies) {
  EXPECT_THAT(ranks_within(Vector{-3, 1, -1, 9}, Vector{0, 0, 0, 1}, false),
              ElementsAre(3, 1, 1, 1));
  EXPECT_THAT(ranks_within(Vector{-3, 1, -1}, Vector{0, 0, 0}, true), ElementsAre(3, 1, 2));
}

TEST(Patterns, HideWhatTheirNamesSay) {
  const Survey survey = synthetic();
  const auto hide = [&](const char* name) {
    return hide_incomes(survey, name, "household_size", 1);
  };
  EXPECT_EQ(hide("MCAR95").hidden.size(), 353);
  EXPECT_EQ(hide("MCAR5").observed.size(), 353);
  const Column& sizes = *survey.cases.columns[2];
  const Rows small = hide("MAR_MNAR").hidden;
  EXPECT_THAT(learn::picked(sizes.cells, small), testing::Each(testing::Lt(5)));
  EXPECT_EQ(small.size(),
            (std::ranges::count_if(sizes.cells, [](double n) { return n < 5; }) + 1) / 2);
  const double mean = weighted_mean(survey.welfare, survey.weights);
  EXPECT_THAT(learn::picked(survey.welfare, hide("MNARpure").hidden),
              testing::Each(testing::Gt(mean)));
  const Survey unrelated = survey.at(hide("MARpure").hidden);
  EXPECT_NEAR(percentile_of(unrelated, 0.5) / percentile_of(survey, 0.5), 1, 0.05);
  EXPECT_THAT(refusal_of([&] { hide("MCAR100"); }), HasSubstr("no pattern"));
}

TEST(Trial, ScoresAWorkedExample) {
  const Survey survey = simple_survey({1, 1, 1, 9, 9});
  const Score score = score_trial(survey, {{1, 2, 3, 4}, {0.9, 0.4, 0.4, 0.1}, true}, Vector(5, 5));
  EXPECT_DOUBLE_EQ(score.true_rate, 0.6);
  EXPECT_DOUBLE_EQ(score.predicted_rate, 0.4);
  EXPECT_DOUBLE_EQ(score.adjusted_rate, 2.8 / 5);
  EXPECT_DOUBLE_EQ(score.confusion.total_accuracy(), 0.75);
  EXPECT_DOUBLE_EQ(score.auc, 3.5 / 4);
  EXPECT_DOUBLE_EQ(score.youden.cut, 0.65);
}

TEST(Trial, AddingTheErrorBackRemovesTheBiasOfOls) {
  const Survey survey = synthetic();
  const Vector lines = line_at(survey, 0.25);
  const Pattern pattern = hide_incomes(survey, "MCAR50", "", 1);
  const Score score = score_trial(
      survey, predict_trial(survey, pattern, study_model("wcn", 1), lines, false), lines);
  // Verme's table 6 has 18.2%.
  EXPECT_NEAR(score.predicted_rate, 0.182, 0.02);
  EXPECT_NEAR(score.adjusted_rate, 0.25, 0.01);
}

TEST(Shape, OfAnEvenSpreadIsFlat) {
  Vector values(1000);
  for (size_t i = 0; i < values.size(); ++i) values[i] = (static_cast<double>(i) + 0.5) / 500;
  const ShapePoint middle = shape_of(values, Vector(1000, 3), {0, 2})[25];
  EXPECT_NEAR(middle.density, 0.5, 1e-9);
  EXPECT_NEAR(middle.cumulative, 0.5, 1e-9);
}

TEST(Tuning, TheFullGridIsVermesTable10) {
  const auto grid = [](const char* code) { return grid_for(study_model(code, 1), 12, true); };
  EXPECT_EQ(grid("rcn").size(), 4 * 12 * 6 * 4);
  EXPECT_EQ(grid("ect").size(), 6 * 3 * 3);
  EXPECT_EQ(grid("nct").size(), 3 * 3 * 2 * 2 * 2);
  EXPECT_EQ(learn::shared_fits(grid("rcn")).size(), 12 * 4);
}

TEST(Tuning, TheHeldOutScoreGainsNothingFromLuck) {
  const GridSummary summary = summarise_grid(std::vector<GridScore>{{0.45, 0.3}, {0.3, 0.4}});
  EXPECT_DOUBLE_EQ(summary.most, 0.75);
  EXPECT_DOUBLE_EQ(summary.held_out, 0.6);
}

TEST(Profile, MatchesClosedForms) {
  const Profile profile = whole_profile(simple_survey({4, 1, 3, 2}), 3);
  EXPECT_DOUBLE_EQ(profile.rate.value, 0.5);
  EXPECT_DOUBLE_EQ(profile.rate.variance, 0.25 / 3);
  EXPECT_DOUBLE_EQ(profile.gap.value, 0.25);
  EXPECT_DOUBLE_EQ(profile.severity.value, 5.0 / 36);
  EXPECT_DOUBLE_EQ(profile.gini.value, 0.25);
  EXPECT_DOUBLE_EQ(profile.lorenz[25], 0.3);
}

TEST(Profile, CopiesWithinAClusterAddNoPrecision) {
  Survey twice = simple_survey({4, 1, 3, 2, 4, 1, 3, 2});
  for (uint32_t& cluster : twice.clusters) cluster %= 4;
  EXPECT_DOUBLE_EQ(whole_profile(twice, 3).rate.variance, 0.25 / 3);
}

TEST(Profile, DifferencesBetweenStrataAddNoError) {
  Survey survey = simple_survey({1, 3, 11, 13});
  survey.strata = {0, 0, 1, 1};
  // Each stratum's mean has a variance of 1, and half of the weight.
  EXPECT_DOUBLE_EQ(whole_profile(survey, 3).mean.variance, 0.5);
}

TEST(Profile, TheGinisErrorIsNearTheJackknifes) {
  for (uint32_t seed = 1; seed <= 3; ++seed) {
    Survey survey = simple_survey(Vector(200));
    learn::Random random(seed, 0);
    for (double& amount : survey.welfare) amount = -std::log(random.share());
    for (double& weight : survey.weights) weight = 1 + random.share();
    Vector ginis;
    for (uint32_t row = 0; row < 200; ++row) {
      ginis.push_back(
          whole_profile(survey.at(learn::hold_out(first_rows(200), row).kept), 1).gini.value);
    }
    const double jackknife = 199 * std::pow(learn::spread_of(ginis, Vector(200, 1)).deviation, 2);
    EXPECT_NEAR(whole_profile(survey, 1).gini.variance / jackknife, 1, 0.06);
  }
}

TEST(Sampling, ARangeUsesStudentsT) {
  // The 95th percentile with 9 degrees of freedom is 1.833.
  const double high = rate_range({0.5, 0.0625}, 9).high;
  EXPECT_NEAR(std::log(high / (1 - high)), 1.833, 0.001);
}

TEST(Completion, FollowsLinesThatRiseWithPrices) {
  const Survey first = synthetic();
  const Vector lines = line_at(first, 0.25);
  Survey second = first;
  second.welfare.assign(second.size(), kMissing);
  const Vector doubled(lines.size(), 2 * lines.front());
  EXPECT_NEAR(complete(first, lines, second, doubled, {}, 10).rates[5].pooled.estimate, 0.25,
              0.015);
}

TEST(Completion, RecoversTheRateThatNonResponseHides) {
  const Vector lines = line_at(synthetic(), 0.25);
  const Survey survey = synthetic("reported_income");
  const Completion completion = complete(survey, lines, survey, lines, {}, 10);
  EXPECT_THAT(completion.rates[5].pooled.estimate, DoubleNear(0.25, 0.01));
  EXPECT_TRUE(std::ranges::is_sorted(completion.rates, std::greater(),
                                     [](const ShiftedRate& row) { return row.pooled.estimate; }));
  EXPECT_NEAR(weighted_mean(completion.chances, survey.weights),
              completion.rates[5].pooled.estimate, 1e-9);
  EXPECT_EQ(learn::picked(completion.welfare, survey.answered()),
            learn::picked(survey.welfare, survey.answered()));
}

}  // namespace
}  // namespace povcast::lab
