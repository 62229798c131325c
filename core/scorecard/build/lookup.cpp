#include "scorecard/build/lookup.hpp"

#include <array>
#include <cmath>

#include "learn/regression.hpp"

namespace povcast::scorecard {
namespace {

/// To the hundredth of a point, so that a printed card agrees with the file.
double rounded(double likelihood) { return std::round(likelihood * 1e4) / 1e4; }

}  // namespace

std::vector<LookupRow> smooth_lookup(std::span<const targeting::Tally> tallies) {
  std::array<learn::Vector, 1> scores;
  learn::Vector rates;
  learn::Vector weights;
  for (const targeting::Tally& tally : tallies) {
    scores[0].push_back(static_cast<double>(rates.size()));
    rates.push_back(tally.total() > 0 ? tally.rate() : 0);
    weights.push_back(tally.total());
  }
  const learn::DenseDesign design(scores);
  std::vector<LookupRow> lookup;
  for (const double log_odds :
       design.predict(learn::fit(design, {learn::Regression::Kind::kLogit, rates, weights}))) {
    const auto score = static_cast<int>(lookup.size());
    lookup.push_back({score, score, rounded(learn::logistic(log_odds))});
  }
  return lookup;
}

std::vector<LookupRow> banded_lookup(std::span<const targeting::Tally> tallies) {
  constexpr int kWidth = 5;
  const std::vector<LookupRow> smooth = smooth_lookup(tallies);
  std::vector<LookupRow> lookup;
  for (int from = 0; from < kTopScore; from += kWidth) {
    const int count = from + kWidth == kTopScore ? kWidth + 1 : kWidth;
    const targeting::Tally band = targeting::total_of(tallies.subspan(from, count));
    lookup.push_back({from, from + count - 1,
                      band.total() > 0 ? rounded(band.rate()) : smooth[from + 2].likelihood});
  }
  return lookup;
}

}  // namespace povcast::scorecard
