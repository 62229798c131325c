#include "learn/sparse_product.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace povcast::learn {
namespace {

/// As many sums as stay in registers.
constexpr size_t kMostAtOnce = 10;

template <size_t... Lane>
void combine_strip(std::span<const Entry> entries, const Lanes* matrix, size_t width,
                   Lanes* result) {
  std::array<Lanes, sizeof...(Lane)> sums{};
  for (const auto [index, value] : entries) {
    const Lanes* row = matrix + index * width;
    ((sums[Lane] += value * row[Lane]), ...);
  }
  ((result[Lane] = sums[Lane]), ...);
}

template <size_t... Lane>
constexpr auto strip_of(std::index_sequence<Lane...>) {
  return combine_strip<Lane...>;
}

template <size_t... Less>
constexpr auto strips_of(std::index_sequence<Less...>) {
  return std::array{strip_of(std::make_index_sequence<Less + 1>())...};
}

}  // namespace

void SparseRows::set_where_positive(size_t row, std::span<const Lanes> gates, const Lanes* values) {
  Entry* const first = &entries_[row * stride_];
  Entry* next = first;
  for (uint32_t i = 0; i < gates.size(); ++i) {
    const auto is_open = gates[i] > 0;
    const Lanes own = values[i];
    for (uint32_t lane = 0; lane < 4; ++lane) {
      *next = {4 * i + lane, own[lane]};
      next -= is_open[lane];
    }
  }
  counts_[row] = static_cast<uint32_t>(next - first);
}

void SparseRows::transpose(const SparseRows& other, size_t rows) {
  std::ranges::fill(counts_, 0);
  Entry* entries = entries_.data();
  uint32_t* counts = counts_.data();
  const size_t stride = stride_;
  for (uint32_t row = 0; row < rows; ++row) {
    for (const auto [index, value] : other[row]) {
      entries[index * stride + counts[index]++] = {row, value};
    }
  }
}

void combine_rows(std::span<const Entry> entries, const Lanes* matrix, std::span<Lanes> result) {
  static constexpr auto kStrips = strips_of(std::make_index_sequence<kMostAtOnce>());
  for (size_t done = 0; done < result.size();) {
    const size_t left = result.size() - done;
    const size_t count = left <= kMostAtOnce ? left : 8;
    kStrips[count - 1](entries, matrix + done, result.size(), &result[done]);
    done += count;
  }
}

}  // namespace povcast::learn
