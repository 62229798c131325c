#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "learn/lanes.hpp"

namespace povcast::learn {

struct Entry {
  uint32_t index;
  float value;
};

/// A matrix that lists only its entries that are not zero, a row at a time.
class SparseRows {
 public:
  // The odd stride keeps rows from competing for the same lines of the cache.
  SparseRows(size_t rows, size_t columns)
      : stride_((columns + 1) | 1), entries_(rows * stride_), counts_(rows) {}

  std::span<const Entry> operator[](size_t row) const {
    return {&entries_[row * stride_], counts_[row]};
  }

  void clear(size_t row) { counts_[row] = 0; }
  void add(size_t row, Entry entry) { entries_[row * stride_ + counts_[row]++] = entry; }
  /// Sets a row to the values at the positions where `gates` are above zero.
  void set_where_positive(size_t row, std::span<const Lanes> gates, const Lanes* values);
  /// Becomes the transpose of the first rows of `other`.
  void transpose(const SparseRows& other, size_t rows);

 private:
  size_t stride_;
  std::vector<Entry> entries_;
  std::vector<uint32_t> counts_;
};

/// Sets `result` to the sum of the matrix's rows that `entries` name, each times its value. The
/// matrix is as wide as `result`.
void combine_rows(std::span<const Entry> entries, const Lanes* matrix, std::span<Lanes> result);

}  // namespace povcast::learn
