#include <gtest/gtest.h>

#include <cmath>

#include "targeting/roc.hpp"
#include "welfare/samples.hpp"

namespace povcast::targeting {
namespace {

TEST(Confusion, GivesEveryFigureOfTheFirstIrisExample) {
  const Confusion tool{40, 20, 80, 60};
  EXPECT_NEAR(tool.total_accuracy(), 0.5, 5e-5);
  EXPECT_NEAR(tool.poverty_accuracy(), 0.6667, 5e-5);
  EXPECT_NEAR(tool.non_poverty_accuracy(), 0.4286, 5e-5);
  EXPECT_NEAR(tool.actual_rate(), 0.3, 5e-5);
  EXPECT_NEAR(tool.predicted_rate(), 0.6, 5e-5);
  EXPECT_NEAR(tool.undercoverage(), 0.3333, 5e-5);
  EXPECT_NEAR(tool.leakage(), 1.3333, 5e-5);
  EXPECT_NEAR(tool.false_positive_rate(), 80.0 / 140, 5e-5);
  EXPECT_NEAR(tool.pie(), 0.3, 5e-5);
  EXPECT_NEAR(tool.bpac(), -0.3333, 5e-5);
}

TEST(Confusion, BpacIsThePovertyAccuracyWhereErrorsCancel) {
  EXPECT_NEAR((Confusion{40, 20, 20, 120}).bpac(), 0.67, 0.005);
  EXPECT_NEAR((Confusion{10, 50, 50, 90}).bpac(), 0.17, 0.005);
}

TEST(Confusion, NetBenefitWeighsEachOutcomeByItsStake) {
  EXPECT_DOUBLE_EQ(net_benefit({40, 20, 80, 60}, {5, 3, 2, 1}), (200 - 60 - 160 + 60) / 200.0);
}

TEST(Roc, TheAreaIsTheShareOfPairsInOrder) {
  Dice dice(3);
  for (int trial = 0; trial < 20; ++trial) {
    std::vector<Tally> tallies(12);
    for (Tally& tally : tallies) tally = {dice.between(0, 5), dice.between(0, 5)};
    double pairs = 0;
    double in_order = 0;
    for (size_t poor = 0; poor < tallies.size(); ++poor) {
      for (size_t other = 0; other < tallies.size(); ++other) {
        const double weight = tallies[poor].poor * tallies[other].non_poor;
        pairs += weight;
        in_order += poor < other ? weight : poor == other ? weight / 2 : 0;
      }
    }
    EXPECT_NEAR(area_under_curve(tallies), in_order / pairs, 1e-12);
  }
}

TEST(Roc, ACutoffTargetsItsOwnScoreAndAllBelow) {
  const std::vector<Tally> tallies{{8, 1}, {3, 4}, {1, 9}};
  const Confusion middle = confusion_by_cutoff(tallies)[1];
  EXPECT_EQ(middle.included, 11);
  EXPECT_EQ(middle.missed, 1);
  EXPECT_EQ(middle.leaked, 5);
  EXPECT_EQ(middle.excluded, 9);
}

TEST(Screening, MeasuresMatchTheirClosedForms) {
  const std::vector<Tally> telling{{30, 10}, {10, 30}};
  EXPECT_NEAR(uncertainty_coefficient(telling), 1 + 0.75 * std::log2(0.75) + 0.25 * -2, 1e-12);
  EXPECT_NEAR(variance_ratio(telling), 0.25 * 0.25 / (0.25 * 0.75), 1e-12);
  EXPECT_NEAR(uncertainty_coefficient(std::vector<Tally>{{5, 15}, {10, 30}}), 0, 1e-12);
  EXPECT_EQ(uncertainty_coefficient(std::vector<Tally>{{5, 0}, {0, 30}}), 1);
}

}  // namespace
}  // namespace povcast::targeting
