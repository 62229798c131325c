#pragma once

#include "learn/dataset.hpp"

namespace povcast::learn {

inline constexpr size_t kMostBins = 256;

/// Each case's bin in each feature, a feature at a time.
struct Binned {
  size_t rows;
  std::vector<uint8_t> codes;

  const uint8_t* feature(size_t index) const { return codes.data() + index * rows; }
};

/// How trees see a predictor: as ordered bins, where bin 0 is a blank or a level never seen.
/// A number is cut at its quantiles. A category's levels are ordered once, by their mean outcome
/// (Wright and König, 2019), so it needs no dummies.
struct Feature {
  /// Its position among the cases' columns.
  size_t column;
  /// Bin 0 included.
  size_t bins;
  bool is_category;
  /// A number's bin is 1 more than the count of these below it.
  Vector edges{};
  /// By slot_of.
  std::vector<uint8_t> bin_of_slot{};
};

/// One for each column, in order of name.
std::vector<Feature> choose_bins(const Dataset& data);

Binned bin_cases(std::span<const Feature> features, const Cases& cases);

}  // namespace povcast::learn
