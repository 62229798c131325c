#include "welfare/fit.hpp"

#include <gtest/gtest.h>

#include "base/normal.hpp"
#include "welfare/inequality.hpp"
#include "welfare/samples.hpp"

namespace povcast {
namespace {

struct LogNormal {
  double median;
  double sigma;

  double rate(double line) const { return normal_cdf(std::log(line / median) / sigma); }
  double lorenz(double rank) const {
    return rank <= 0 || rank >= 1 ? rank : normal_cdf(probit(rank) - sigma);
  }
  SurveySummary summary() const {
    SurveySummary made{median * std::exp(sigma * sigma / 2), median,
                       2 * normal_cdf(sigma / std::sqrt(2)) - 1};
    for (int i = 0; i < 10; ++i) made.deciles[i] = lorenz((i + 1) / 10.0) - lorenz(i / 10.0);
    for (const double line : {3.0, 4.2, 8.3}) made.lines.push_back({line, rate(line)});
    return made;
  }
};

TEST(Fit, RecoversALogNormalFromItsSummary) {
  Dice dice(5);
  for (int trial = 0; trial < 8; ++trial) {
    const LogNormal truth{dice.log_between(3, 40), dice.between(0.4, 0.9)};
    const SurveySummary summary = truth.summary();
    const Curve curve = spline_curve(fit_knots(summary));
    const std::array people{Component{&curve}};
    for (const PublishedLine& published : summary.lines) {
      EXPECT_NEAR(share_below(people, published.line), published.rate, 5e-5);
    }
    EXPECT_NEAR(mean(people) / summary.mean, 1, 1e-3);
    EXPECT_NEAR(spread(people).gini, summary.gini, 2e-3);
    for (const double line : {2.0, 6.0, 15.0, 30.0, 70.0}) {
      EXPECT_NEAR(share_below(people, line), truth.rate(line), 3e-3);
    }
  }
}

TEST(Fit, AllowsTiedRates) {
  SurveySummary summary = LogNormal{40, 0.6}.summary();
  summary.lines = {{3, 0.002}, {4.2, 0.002}, {8.3, 0.006}};
  const Curve curve = spline_curve(fit_knots(summary));
  EXPECT_NEAR(curve.share_below(3), 0.002, 1e-9);
  EXPECT_NEAR(curve.share_below(4.2), 0.002, 1e-9);
}

TEST(Fit, AllowsRatesOfNoneAndAll) {
  SurveySummary rich = LogNormal{30, 0.5}.summary();
  rich.lines = {{3, 0}, {4.2, 0}, {8.3, 0}};
  EXPECT_EQ(spline_curve(fit_knots(rich)).share_below(8.3), 0);

  SurveySummary poor = LogNormal{2, 0.5}.summary();
  poor.lines.back().rate = 1;
  EXPECT_NEAR(spline_curve(fit_knots(poor)).share_below(8.3), 1, 1e-12);
}

}  // namespace
}  // namespace povcast
