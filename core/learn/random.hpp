#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace povcast::learn {

/// SplitMix64 (Steele, Lea and Flood, 2014). Starting one costs nothing, so each tree, fold and
/// imputation has a stream of its own, and no result depends on how the work was shared out.
class Random {
 public:
  Random(uint32_t seed, uint32_t stream) : state_(uint64_t{seed} << 32 | stream) {
    state_ = next();
  }

  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  /// From 0 to `count` - 1.
  uint32_t below(size_t count) { return static_cast<uint32_t>((next() >> 32) * count >> 32); }

  /// Strictly between 0 and 1.
  double share() { return (static_cast<double>(next() >> 12) + 0.5) * 0x1p-52; }

  template <typename Item>
  void shuffle(std::span<Item> items) {
    for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  uint64_t state_;
};

}  // namespace povcast::learn
