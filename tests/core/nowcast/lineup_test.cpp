#include <gmock/gmock.h>

#include "input_error.hpp"
#include "nowcast/growth_index.hpp"
#include "nowcast/money.hpp"
#include "nowcast/sample_release.hpp"
#include "nowcast/train/model.hpp"
#include "nowcast/working.hpp"

namespace povcast {
namespace {

using testing::HasSubstr;

LinedUpEconomy lined_up(std::vector<Survey> surveys) {
  return {sample_economy("AAA", "Northland", std::move(surveys)), kFirstYear};
}

TEST(GrowthIndex, ChainsEachYearsPassThrough) {
  const GrowthIndex index(sample_economy("AAA", "Northland", {}).growth, 0.7);
  EXPECT_NEAR(index.factor(2015, 2020), 1.10950359, 1e-8);
  EXPECT_NEAR(index.factor(2020, 2015), 1 / 1.10950359, 1e-8);
  EXPECT_NEAR(index.factor(2015, 2015.31), 0.69 + 0.31 * 1.021, 1e-12);
}

TEST(Lineup, PassesThroughSevenTenthsForConsumptionAndAllForIncome) {
  EXPECT_NEAR(lined_up({sample_survey(2015, 4)}).in(2020).mean, 4 * std::pow(1.021, 5), 1e-9);
  EXPECT_NEAR(lined_up({sample_survey(2015, 4, WelfareType::kIncome)}).in(2020).mean,
              4 * std::pow(1.03, 5), 1e-9);
}

TEST(Lineup, ScalesToACommonMeanWhenSurveysFollowTheAccounts) {
  const LinedUpEconomy economy = lined_up({sample_survey(2015, 4), sample_survey(2020, 5)});
  EXPECT_EQ(economy.in(2017).route, Route::kCommonMean);
  EXPECT_NEAR(economy.in(2017).mean, 4.38757635, 1e-8);
}

TEST(Lineup, CarriesEachSurveyWhenTheyGoAgainstTheAccounts) {
  const LinedUpEconomy economy = lined_up({sample_survey(2015, 5), sample_survey(2020, 4)});
  EXPECT_EQ(economy.in(2017).route, Route::kBothCarried);
  EXPECT_NEAR(economy.in(2017).mean, 0.6 * 5 * std::pow(1.021, 2) + 0.4 * 4 / std::pow(1.021, 3),
              1e-9);
}

TEST(Lineup, PrefersConsumptionAndNeverMixesTheTypes) {
  const LinedUpEconomy economy =
      lined_up({sample_survey(2010, 4), sample_survey(2010, 6, WelfareType::kIncome),
                sample_survey(2020, 9, WelfareType::kIncome)});
  EXPECT_EQ(economy.in(2010).type, WelfareType::kConsumption);
  EXPECT_EQ(economy.in(2011).type, WelfareType::kIncome);
  EXPECT_EQ(economy.in(2011).first_survey()->type, economy.in(2011).next_survey()->type);
}

TEST(Lineup, DoesNotCountASurveyAsRecentAcrossThePandemic) {
  const LinedUpEconomy economy = lined_up({sample_survey(2018, 4)});
  EXPECT_TRUE(economy.in(2019).is_recent);
  EXPECT_FALSE(economy.in(2020).is_recent);
  EXPECT_FALSE(economy.in(2014).is_recent);
}

TEST(Model, GivesTheHandbooksLibya) {
  const double median = modelled_median(
      {12276, 14.8, 71.1, 18.1, IncomeGroup::kUpperMiddle, WelfareType::kConsumption});
  EXPECT_NEAR(std::log(median), 2.34762, 1e-5);
  EXPECT_NEAR(1 / (1 + std::pow(median / 8.3, 1 / modelled_gini("MEA", true))), 0.3390, 5e-5);
}

TEST(Working, MultipliesOutToTheEstimate) {
  const Release release = sample_release();
  for (const int year : {2005, 2016, 2027}) {
    const Working steps = working(release.economies[1], year, 3);
    double product = 1;
    for (const WorkingStep& step : steps.steps) product *= step.factor;
    EXPECT_NEAR(product, steps.parts[0].scale, 1e-12);
    EXPECT_NEAR(steps.parts[0].rate, estimate_in(release, "BBB", year).poverty.rate, 1e-12);
  }
}

TEST(Estimate, SaysWhatItRestsOn) {
  const Release release = sample_release();
  EXPECT_EQ(estimate_in(release, "AAA", 2010).basis, Basis::kSurvey);
  EXPECT_EQ(estimate_in(release, "AAA", 2015).basis, Basis::kInterpolated);
  EXPECT_EQ(estimate_in(release, "AAA", 2027).basis, Basis::kNowcast);
  EXPECT_EQ(estimate_in(release, "AAA", 2028).basis, Basis::kProjected);
}

TEST(Money, CountsAPersonADay) {
  EXPECT_DOUBLE_EQ(daily_dollars(36500, Period::kYear, 4, {2026, 5}), 5);
}

TEST(Places, AreFoundInAnyCaseAndWithoutAccents) {
  const Release release = sample_release();
  EXPECT_EQ(find_place(release.places, " cote RICHE").code, "CCC");
  EXPECT_EQ(find_place(release.places, "aaa").code, "AAA");
  EXPECT_THAT(refusal_of([&] { find_place(release.places, "Nortland"); }),
              HasSubstr("Did you mean Northland (AAA)"));
}

}  // namespace
}  // namespace povcast
