#include <gmock/gmock.h>

#include "food/sample_countries.hpp"
#include "food/train/backtest.hpp"
#include "food/train/fit_process.hpp"
#include "welfare/samples.hpp"

namespace povcast::food {
namespace {

constexpr Month kFirstRound = month_of(2016, 7);
constexpr Month kCut = month_of(2021, 7);
constexpr Month kEnd = month_of(2022, 7);

/// Ten countries whose crisis angle is a level, plus noise, plus a tenth of the rain's shortfall.
struct World {
  std::vector<Country> countries;
  DriversByCountry drivers;

  World() {
    Dice dice(4);
    for (char letter = 'A'; letter < 'K'; ++letter) {
      Country& country = country_entry(countries, std::string(3, letter));
      Drivers& own = drivers[country.code];
      for (Month month = kFirstRound - 72; month < kEnd; ++month) {
        for (Monthly* series : {&own.rain_anomaly, &own.price_anomaly, &own.deaths_anomaly}) {
          series->set(month, dice.between(-1, 1));
        }
      }
      const double level = dice.between(0.3, 0.7);
      for (Month month = kFirstRound; month < kEnd; month += 6) {
        const double angle =
            level + 0.1 * own.pressures_in(month, 0.5)[1] + dice.between(-0.01, 0.01);
        const double crisis = share_at(angle);
        const double stressed = share_at(angle + dice.between(0.29, 0.31)) - crisis;
        country.rounds.push_back({month, {1 - crisis - stressed, stressed, crisis}, 1e6});
      }
    }
  }

  Backtest backtest() const {
    const Features features(drivers, countries, first_test_month(Series::kIpc));
    return run_backtest(Series::kIpc, drivers, features, countries);
  }
};

TEST(FoodTraining, RecoversADriversMemoryAndEffect) {
  const World world;
  const Process process = fit_process(Series::kIpc, world.countries, world.drivers);
  EXPECT_EQ(process.pressure_kept, 0.5);
  EXPECT_NEAR(process.effects[1][1].data.mean, 0.1, 0.01);
  EXPECT_TRUE(process.effects[1][1].is_pinned_down());
  EXPECT_NEAR(process.effects[0][1].data.mean, 0, 0.01);
}

TEST(FoodBacktest, SeesNothingOfTheRoundsThatItForecasts) {
  World world;
  const Backtest before = world.backtest();
  for (Country& country : world.countries) {
    for (Round& round : country.rounds) {
      if (round.month >= kCut) round.shares = {0.05, 0.05, 0.9};
    }
    for (Month month = kCut + 1; month < kEnd; ++month) {
      world.drivers[country.code].rain_anomaly.set(month, 3);
    }
  }
  const Backtest after = world.backtest();
  for (size_t i = 0; i < before.next_round.size(); ++i) {
    const auto& [name, trials] = before.next_round[i];
    ASSERT_EQ(trials.size(), 30);
    for (size_t j = 0; j < trials.size(); ++j) {
      const double other = after.next_round[i].second[j].forecast[kCrisis].mean;
      EXPECT_EQ(trials[j].forecast[kCrisis].mean == other, trials[j].month <= kCut) << name;
    }
  }
}

TEST(FoodScore, AveragesEachCountryAndPhaseForFewsNet) {
  const auto trial = [](const char* code, double miss) {
    const auto fan = [](double mean) { return Fan{mean, mean - 0.2, 0, 0, 0, mean + 0.2}; };
    return Trial{code, 0, {0.5, 0.1, 0.4}, {fan(0.5 - miss), fan(0.1), fan(0.4 + miss)}};
  };
  const std::vector trials{trial("AAA", 0.3), trial("BBB", 0)};
  EXPECT_NEAR(score(Series::kFewsnet, trials).rmse, 0.1, 1e-12);
  EXPECT_NEAR(score(Series::kFewsnet, trials).coverage, 4.0 / 6, 1e-12);
  EXPECT_NEAR(score(Series::kIpc, trials).rmse, 0.3 / std::sqrt(2), 1e-12);
}

TEST(FoodFeatures, RollOverTheMonthsBefore) {
  Monthly series;
  for (const int i : {0, 1, 2, 3}) series.set(kFirstRound + i, i * i);
  EXPECT_FALSE(is_known(series.rolling_mean(3)[kFirstRound + 1]));
  EXPECT_DOUBLE_EQ(series.rolling_mean(3)[kFirstRound + 3], 14.0 / 3);
  EXPECT_DOUBLE_EQ(series.rolling_deviation(3)[kFirstRound + 2], std::sqrt(13.0 / 3));
  EXPECT_DOUBLE_EQ(series.changes()[kFirstRound + 3], 5);
}

}  // namespace
}  // namespace povcast::food
