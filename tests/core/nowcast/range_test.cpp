#include <gtest/gtest.h>

#include "base/normal.hpp"
#include "nowcast/comparison.hpp"
#include "nowcast/sample_release.hpp"
#include "nowcast/train/calibration.hpp"
#include "welfare/samples.hpp"

namespace povcast {
namespace {

double width(Interval range) { return range.high - range.low; }

TEST(Ranges, AreNestedAndWidenWithAge) {
  const Release release = sample_release();
  EXPECT_EQ(width(estimate_in(release, "AAA", 2020).outer), 0);
  double before = 0;
  for (int year = 2021; year <= 2031; ++year) {
    const Estimate row = estimate_in(release, "AAA", year);
    EXPECT_TRUE(std::ranges::is_sorted(std::array{
        0.0, row.outer.low, row.inner.low, row.poverty.rate, row.inner.high, row.outer.high, 1.0}));
    EXPECT_GT(width(row.outer), before);
    before = width(row.outer);
  }
}

TEST(Ranges, EndWithTheForecast) {
  EXPECT_FALSE(is_known(estimate_in(sample_release(), "AAA", 2032).outer.low));
}

TEST(Ranges, OfAShiftAloneAreTheRatesAtTheShiftedLines) {
  const Survey survey = sample_survey(2020, 4);
  const double rate = share_below(survey.people(), 3);
  const Doubt doubt = doubt_about(survey.people(), 3, rate, {0.2, 0}, 0.4);
  EXPECT_NEAR(rate + doubt.outer.up, share_below(survey.people(), 3 * std::exp(0.2)), 1e-12);
  EXPECT_NEAR(rate - doubt.outer.down, share_below(survey.people(), 3 / std::exp(0.2)), 1e-12);
}

TEST(DoubtSum, AddsCorrelatedErrorsAsVariancesAdd) {
  RangeModel model;
  model.nowcast_sharing = {0.1, 0.5};
  const auto sum_with_region = [&](size_t region) {
    DoubtSum sum(model);
    sum.add(0.5, 0, {{}, {0.06, 0.06}}, 0);
    sum.add(0.5, region, {{}, {0.08, 0.08}}, 0);
    return sum.total().outer.up;
  };
  EXPECT_NEAR(sum_with_region(0), std::sqrt(0.0025 + 2 * 0.5 * 0.03 * 0.04), 1e-12);
  EXPECT_NEAR(sum_with_region(1), std::sqrt(0.0025 + 2 * 0.1 * 0.03 * 0.04), 1e-12);
}

TEST(Calibration, CoversNineTenthsOfFreshErrorsFromTheSameLaw) {
  const Survey survey = sample_survey(2000, 4);
  Dice dice(8);
  const auto draw = [&] {
    std::vector<Trial> trials;
    for (size_t i = 0; i < 1500; ++i) {
      const double age = dice.between(1, 10);
      const double line = dice.log_between(2, 8);
      const double error = 0.08 * std::sqrt(age) * probit(dice.between(1e-6, 1 - 1e-6));
      trials.push_back({i, 0, i, 2010, static_cast<WelfareType>(i % 2), age, line,
                        survey.people()[0], share_below(survey.people(), line),
                        share_below(survey.people(), line / std::exp(error)), error});
    }
    return trials;
  };
  const RangeModel model = calibrate(draw());
  double covered = 0;
  for (const Trial& trial : draw()) {
    const Interval range = range_around(trial.predicted, doubt_about(trial, model).outer);
    if (range.low <= trial.actual && trial.actual <= range.high) covered += 1.0 / 1500;
  }
  EXPECT_NEAR(covered, 0.9, 0.03);
  EXPECT_NEAR(model.surveyed[0].power, 0.5, 0.15);
}

TEST(Comparison, CallsOnlyWhatTheRangeAllows) {
  const Release release = sample_release();
  const std::vector<Plan> plans = make_plans(release, {});
  Snapshot snapshot(release, plans, 2027);
  const auto compare = [&](const char* one, const char* other) {
    return between_places(snapshot, find_place(release.places, one),
                          find_place(release.places, other), 3);
  };
  EXPECT_TRUE(compare("AAA", "BBB").is_too_close());
  EXPECT_FALSE(compare("AAA", "CCC").is_too_close());
  EXPECT_TRUE(compare("AAA", "CCC").is_unlike);
  EXPECT_NEAR(compare("AAA", "CCC").outer.low, -compare("CCC", "AAA").outer.high, 1e-12);
}

}  // namespace
}  // namespace povcast
