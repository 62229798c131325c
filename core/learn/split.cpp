#include "learn/split.hpp"

namespace povcast::learn {

void SplitSearch::scan(size_t feature, const Lanes* histogram, std::span<const uint8_t> bins,
                       Lanes left, bool has_blanks) {
  const bool are_blanks_left = left[kCount] > 0;
  const float weight = total_[kWeight];
  const float mean = total_[kWeightedOutcome] / weight;
  const float most_count = total_[kCount] - least_count_;
  const float most_weight = weight - least_weight_;
  // The gain is weight * excess^2 / (left weight * right weight), compared here without dividing.
  float bar = best_.gain / weight;
  size_t chosen = bins.size();
  Lanes chosen_left{};
  for (size_t i = 0; i < bins.size(); ++i) {
    left += histogram[bins[i]];
    const float excess = left[kWeightedOutcome] - mean * left[kWeight];
    const float product = left[kWeight] * (weight - left[kWeight]);
    if (excess * excess <= bar * product || left[kCount] < least_count_ ||
        left[kCount] > most_count || left[kWeight] < least_weight_ || left[kWeight] > most_weight ||
        product <= 0) {
      continue;
    }
    bar = excess * excess / product;
    chosen = i;
    chosen_left = left;
  }
  if (chosen == bins.size()) return;
  // Cutting halfway to the next occupied bin treats values that the node has not seen evenly.
  const int last = chosen + 1 < bins.size() ? (bins[chosen] + bins[chosen + 1] - 1) / 2 : 255;
  const bool is_left_larger = 2 * chosen_left[kCount] >= total_[kCount];
  const uint8_t shift = (has_blanks ? are_blanks_left : is_left_larger) ? 0 : 1;
  best_ = {bar * weight,
           {static_cast<uint16_t>(feature), shift, static_cast<uint8_t>(last - shift)},
           chosen_left};
}

void SplitSearch::consider(size_t feature, const Lanes* histogram,
                           std::span<const uint8_t> occupied) {
  if (occupied.size() < 2) return;
  const bool has_blanks = occupied.front() == 0;
  if (has_blanks) occupied = occupied.subspan(1);
  scan(feature, histogram, occupied, Lanes{}, has_blanks);
  if (has_blanks) scan(feature, histogram, occupied, histogram[0], true);
}

size_t partition_rows(std::span<uint32_t> rows, const uint8_t* codes, Rule rule, uint32_t* spare) {
  size_t left = 0;
  size_t right = 0;
  for (const uint32_t row : rows) {
    const auto is_right = static_cast<size_t>(rule.goes_right(codes[row]));
    rows[left] = spare[right] = row;
    left += 1 - is_right;
    right += is_right;
  }
  // Most nodes are small, and for them a loop is quicker than WebAssembly's call to copy memory.
  for (size_t i = 0; i < right; ++i) rows[left + i] = spare[i];
  return left;
}

}  // namespace povcast::learn
