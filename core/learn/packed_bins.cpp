#include "learn/packed_bins.hpp"

#include <algorithm>
#include <array>

namespace povcast::learn {
namespace {

template <size_t Bytes>
void add_rows(std::span<const uint32_t> rows, const uint32_t* words, const Lanes* sums,
              Lanes* joint) {
  for (const uint32_t row : rows) {
    const uint32_t word = words[row];
    const Lanes added = *sums++;
    for (size_t i = 0; i < Bytes; ++i) joint[i * kMostBins + (word >> 8 * i & 255)] += added;
  }
}

}  // namespace

PackedBins::PackedBins(std::span<const Feature> features, const Binned& binned)
    : rows_(binned.rows), joint_(4 * kMostBins) {
  std::vector<Digit> digits;
  for (size_t i = 0; i < features.size(); ++i) {
    offsets_.push_back(offsets_.back() + features[i].bins);
    const size_t first_bin = std::count(binned.feature(i), binned.feature(i + 1), 0) > 0 ? 0 : 1;
    digits.push_back({i, first_bin, features[i].bins - first_bin});
  }
  // A byte's size is paid for at every node, so few rows call for small ones.
  const size_t largest = std::clamp<size_t>(rows_ / 64, 16, kMostBins);
  std::ranges::stable_sort(digits, std::greater(), &Digit::radix);
  for (const Digit& digit : digits) {
    auto byte = std::ranges::find_if(
        bytes_, [&](const Byte& other) { return other.size * digit.radix <= largest; });
    if (byte == bytes_.end()) byte = bytes_.emplace(byte);
    byte->digits.push_back(digit);
    byte->size *= digit.radix;
  }
  words_.resize((bytes_.size() + 3) / 4 * rows_);
  for (size_t i = 0; i < bytes_.size(); ++i) {
    uint32_t* words = &words_[i / 4 * rows_];
    size_t place = bytes_[i].size;
    for (const auto& [feature, first_bin, radix] : bytes_[i].digits) {
      place /= radix;
      const uint8_t* codes = binned.feature(feature);
      for (size_t row = 0; row < rows_; ++row) {
        words[row] += static_cast<uint32_t>((codes[row] - first_bin) * place) << 8 * (i % 4);
      }
    }
  }
}

/// Sums out one digit after another, and leaves `joint` all zeros.
void PackedBins::unpack(const Byte& byte, Lanes* joint, std::span<Lanes> histograms) const {
  size_t place = byte.size;
  for (const auto& [feature, first_bin, radix] : byte.digits) {
    place /= radix;
    Lanes* histogram = &histograms[offsets_[feature]];
    histogram[0] = Lanes{};
    histogram += first_bin;
    if (place == 1) {
      for (size_t value = 0; value < radix; ++value) histogram[value] = joint[value];
      continue;
    }
    for (size_t value = 0; value < radix; ++value) {
      Lanes sum{};
      for (size_t rest = 0; rest < place; ++rest) {
        const Lanes part = joint[value * place + rest];
        sum += part;
        if (value > 0) joint[rest] += part;
      }
      histogram[value] = sum;
    }
  }
  std::fill_n(joint, byte.size, Lanes{});
}

void PackedBins::fill(std::span<const uint32_t> rows, const Lanes* sums,
                      std::span<Lanes> histograms) {
  constexpr std::array kAdders{add_rows<1>, add_rows<2>, add_rows<3>, add_rows<4>};
  for (size_t first = 0; first < bytes_.size(); first += 4) {
    const size_t count = std::min<size_t>(4, bytes_.size() - first);
    kAdders[count - 1](rows, &words_[first / 4 * rows_], sums, joint_.data());
    for (size_t i = 0; i < count; ++i)
      unpack(bytes_[first + i], &joint_[i * kMostBins], histograms);
  }
}

}  // namespace povcast::learn
