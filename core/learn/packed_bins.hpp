#pragma once

#include "learn/bins.hpp"
#include "learn/lanes.hpp"

namespace povcast::learn {

/// Makes every feature's histogram at once. Features with few bins share a byte, so that one
/// addition serves them all, and four bytes share a word.
class PackedBins {
 public:
  PackedBins(std::span<const Feature> features, const Binned& binned);

  /// Where a feature's histogram starts. That of the feature after the last is their total size.
  size_t offset(size_t feature) const { return offsets_[feature]; }

  /// `sums` has an entry for each of `rows`, in their order.
  void fill(std::span<const uint32_t> rows, const Lanes* sums, std::span<Lanes> histograms);

 private:
  /// A feature as one digit of a byte. Where it has no blanks, the digit starts at bin 1.
  struct Digit {
    size_t feature;
    size_t first_bin;
    size_t radix;
  };

  struct Byte {
    std::vector<Digit> digits;
    size_t size = 1;
  };

  void unpack(const Byte& byte, Lanes* joint, std::span<Lanes> histograms) const;

  size_t rows_;
  std::vector<size_t> offsets_{0};
  std::vector<Byte> bytes_;
  std::vector<uint32_t> words_;
  std::vector<Lanes> joint_;
};

}  // namespace povcast::learn
