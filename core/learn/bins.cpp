#include "learn/bins.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "base/missing.hpp"
#include "learn/encoding.hpp"

namespace povcast::learn {
namespace {

Feature number_bins(const Cases& cases, size_t column) {
  constexpr size_t kSampled = 20'000;
  Vector values;
  const size_t step = 1 + cases.size() / kSampled;
  for (size_t i = 0; i < cases.size(); i += step) {
    const double value = (*cases.columns[column])[cases.rows[i]];
    if (is_known(value)) values.push_back(value);
  }
  std::ranges::sort(values);
  std::vector<size_t> rises;
  for (size_t i = 1; i < values.size(); ++i) {
    if (values[i] > values[i - 1]) rises.push_back(i);
  }
  constexpr size_t kMostEdges = kMostBins - 2;
  Feature feature{column, 0, false};
  size_t start = 0;
  for (size_t i = 0; i < rises.size() && feature.edges.size() < kMostEdges; ++i) {
    const size_t edges_left = kMostEdges - feature.edges.size();
    const bool is_full = (rises[i] - start) * (edges_left + 1) >= values.size() - start;
    if (!is_full && rises.size() - i > edges_left) continue;
    start = rises[i];
    feature.edges.push_back(values[start - 1] / 2 + values[start] / 2);
  }
  feature.bins = feature.edges.size() + 2;
  return feature;
}

Feature category_bins(const Dataset& data, size_t column) {
  const Column& source = *data.cases.columns[column];
  Vector weights(source.levels.size() + 1);
  Vector sums(weights.size());
  for (size_t i = 0; i < data.size(); ++i) {
    const size_t slot = slot_of(source[data.cases.rows[i]]);
    weights[slot] += data.weights[i];
    sums[slot] += data.weights[i] * data.outcomes[i];
  }
  Rows seen = first_rows(weights.size());
  std::erase_if(seen, [&](uint32_t slot) { return slot == 0 || weights[slot] == 0; });
  std::ranges::stable_sort(seen, {}, [&](uint32_t slot) { return sums[slot] / weights[slot]; });
  const size_t used = std::min(seen.size(), kMostBins - 1);
  Feature feature{column, used + 1, true, {}, std::vector<uint8_t>(weights.size())};
  for (size_t rank = 0; rank < seen.size(); ++rank) {
    feature.bin_of_slot[seen[rank]] = static_cast<uint8_t>(1 + rank * used / seen.size());
  }
  return feature;
}

void bin_numbers(const Feature& feature, const Column& column, const Rows& rows, uint8_t* codes) {
  // Padding to a power of two lets the search run without a branch to mispredict.
  Vector edges = feature.edges;
  edges.resize(std::bit_ceil(edges.size() + 1), std::numeric_limits<double>::infinity());
  for (const uint32_t row : rows) {
    const double value = column[row];
    size_t below = 0;
    for (size_t step = edges.size() / 2; step > 0; step /= 2) {
      below += step * static_cast<size_t>(edges[below + step - 1] < value);
    }
    *codes++ = is_known(value) ? static_cast<uint8_t>(below + 1) : 0;
  }
}

}  // namespace

std::vector<Feature> choose_bins(const Dataset& data) {
  std::vector<Feature> features;
  for (const uint32_t column : data.cases.columns_by_name()) {
    const bool is_category = data.cases.columns[column]->kind == Column::Kind::kText;
    features.push_back(is_category ? category_bins(data, column) : number_bins(data.cases, column));
  }
  return features;
}

Binned bin_cases(std::span<const Feature> features, const Cases& cases) {
  Binned binned{cases.size(), std::vector<uint8_t>(features.size() * cases.size())};
  uint8_t* codes = binned.codes.data();
  for (const Feature& feature : features) {
    const Column& column = *cases.columns[feature.column];
    if (feature.is_category) {
      for (size_t i = 0; i < cases.size(); ++i) {
        const size_t slot = slot_of(column[cases.rows[i]]);
        codes[i] = slot < feature.bin_of_slot.size() ? feature.bin_of_slot[slot] : 0;
      }
    } else {
      bin_numbers(feature, column, cases.rows, codes);
    }
    codes += cases.size();
  }
  return binned;
}

}  // namespace povcast::learn
