#pragma once

#include <cstdint>
#include <span>

#include "learn/lanes.hpp"

namespace povcast::learn {

/// The lanes of a sum over cases. In boosting, the first two are the slope and the curvature.
enum Lane : uint8_t { kWeightedOutcome, kWeight, kCount, kWeightedSquare };

struct Rule {
  uint16_t feature = 0;
  /// 1 sends blanks right, since their bin, 0, then wraps round to 255.
  uint8_t shift = 0;
  uint8_t last_left = 0;

  bool goes_right(uint8_t bin) const { return static_cast<uint8_t>(bin - shift) > last_left; }
};

struct Split {
  /// The fall in the weighted sum of squares, or 0 if there is no split.
  float gain = 0;
  Rule rule{};
  Lanes left{};
};

/// Finds the best split of one node, a feature at a time.
class SplitSearch {
 public:
  SplitSearch(Lanes total, float least_count, float least_weight)
      : total_(total), least_count_(least_count), least_weight_(least_weight) {}

  /// `occupied` lists, in order, the bins of the histogram that hold a case. Blanks go to the side
  /// where they fit best or, if the node has none, to the side with more cases.
  void consider(size_t feature, const Lanes* histogram, std::span<const uint8_t> occupied);

  const Split& best() const { return best_; }

 private:
  void scan(size_t feature, const Lanes* histogram, std::span<const uint8_t> bins, Lanes left,
            bool has_blanks);

  Lanes total_;
  float least_count_;
  float least_weight_;
  Split best_;
};

/// Writes the bins that hold a case to `list`, and gives that part of it.
inline std::span<const uint8_t> occupied_bins(const Lanes* histogram, size_t bins, uint8_t* list) {
  size_t count = 0;
  for (size_t bin = 0; bin < bins; ++bin) {
    list[count] = static_cast<uint8_t>(bin);
    count += histogram[bin][kCount] > 0 ? 1 : 0;
  }
  return {list, count};
}

/// Moves the rows that go left to the front, keeping the order on each side, and counts them.
size_t partition_rows(std::span<uint32_t> rows, const uint8_t* codes, Rule rule, uint32_t* spare);

}  // namespace povcast::learn
