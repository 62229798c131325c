#include "scorecard/build/grouping.hpp"

#include <algorithm>
#include <cmath>

namespace povcast::scorecard {
namespace {

using targeting::Tally;

/// A band of numbers holds at least this share, or this many households' weight.
constexpr double kLeastBandShare = 0.03;
constexpr double kLeastWeight = 25;
constexpr double kRareShare = 0.01;
constexpr size_t kMostBands = 8;

/// Joins the smallest band to its smaller neighbour until they are few and large enough.
std::vector<uint8_t> cut_into_bands(const std::vector<Tally>& values, double total) {
  struct Band {
    size_t end;
    double weight;
  };
  // A first cut into hundredths keeps the joining short where every value differs.
  std::vector<Band> bands;
  for (size_t value = 0; value < values.size(); ++value) {
    const double weight = values[value].total();
    if (bands.empty() || bands.back().weight + weight > total / 100) bands.push_back({0, 0});
    bands.back() = {value + 1, bands.back().weight + weight};
  }
  const double least = std::max(kLeastBandShare * total, kLeastWeight);
  while (bands.size() > 1) {
    auto band = std::ranges::min_element(bands, {}, &Band::weight);
    if (bands.size() <= kMostBands && band->weight >= least) break;
    const bool joins_next =
        band == bands.begin() || (band + 1 != bands.end() && band[1].weight < band[-1].weight);
    if (!joins_next) --band;
    band[1].weight += band->weight;
    bands.erase(band);
  }
  std::vector<uint8_t> answer_of;
  for (size_t band = 0; band < bands.size(); ++band) {
    answer_of.resize(bands[band].end, static_cast<uint8_t>(band));
  }
  return answer_of;
}

std::vector<uint8_t> merge_rare(const std::vector<Tally>& values, const Tally& all) {
  const double least = std::max(kRareShare * all.total(), kLeastWeight);
  // A rate from a handful of households is drawn towards the overall one.
  const auto rate_of = [&](const Tally& value) {
    constexpr double kPriorWeight = 2;
    return (value.poor + kPriorWeight * all.rate()) / (value.total() + kPriorWeight);
  };
  std::vector<double> common_rates;
  std::vector<uint8_t> answer_of(values.size());
  for (size_t value = 0; value < values.size(); ++value) {
    if (values[value].total() < least) continue;
    answer_of[value] = static_cast<uint8_t>(common_rates.size());
    common_rates.push_back(rate_of(values[value]));
  }
  for (size_t value = 0; value < values.size(); ++value) {
    if (values[value].total() >= least) continue;
    const auto nearest = std::ranges::min_element(
        common_rates, {}, [&](double rate) { return std::abs(rate - rate_of(values[value])); });
    answer_of[value] = static_cast<uint8_t>(nearest - common_rates.begin());
  }
  return answer_of;
}

}  // namespace

learn::Factor Grouping::factor(const Rows& rows) const {
  const auto commonest =
      static_cast<uint8_t>(std::ranges::max_element(tallies, {}, &Tally::total) - tallies.begin());
  learn::Factor result{std::vector<uint8_t>(rows.size()), tallies.size()};
  std::ranges::transform(rows, result.codes.begin(), [&](size_t row) {
    const int code = indicator->codes[row];
    return code == Indicator::kBlank ? commonest : answer_of[code];
  });
  return result;
}

Grouping group_answers(const Indicator& indicator, const Survey& survey, const Rows& rows) {
  std::vector<Tally> values(indicator.distinct());
  const std::vector<double>& poor = survey.lines.front().poor;
  for (const size_t row : rows) {
    const int code = indicator.codes[row];
    if (code != Indicator::kBlank) values[code].add(poor[row], survey.weights[row]);
  }
  const Tally all = targeting::total_of(values);
  Grouping grouping{&indicator, indicator.is_number() ? cut_into_bands(values, all.total())
                                                      : merge_rare(values, all)};
  grouping.tallies.resize(std::ranges::max(grouping.answer_of) + size_t{1});
  for (size_t value = 0; value < values.size(); ++value) {
    grouping.tallies[grouping.answer_of[value]] += values[value];
  }
  return grouping;
}

}  // namespace povcast::scorecard
