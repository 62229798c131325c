#pragma once

#include <cstdint>

#include "learn/design.hpp"
#include "learn/lanes.hpp"

namespace povcast::learn {

/// Numbers, the intercept first, and then dummies. A row lists only the dummies that are 1, so
/// work grows with the number of categories and not with the number of their levels.
class MixedDesign final : public Design {
 public:
  /// All zeros. No row may have more than `most_dummies` that are 1.
  MixedDesign(size_t rows, size_t numbers, size_t width, size_t most_dummies);

  size_t rows() const { return counts_.size(); }
  size_t numbers() const { return numbers_; }
  double number(size_t row, size_t term) const { return pairs_of(row)[term / 2][term % 2]; }
  std::span<const uint16_t> dummies(size_t row) const {
    return {&dummies_[row * slots_], counts_[row]};
  }

  void set_numbers(size_t row, size_t pair, Pair values) { cells_[row * pairs_ + pair] = values; }
  /// Terms must come in rising order. Term 0 adds nothing.
  void add_dummy(size_t row, uint16_t term) {
    dummies_[row * slots_ + counts_[row]] = term;
    counts_[row] += term != 0 ? 1 : 0;
  }

  size_t width() const override { return width_; }
  Vector predict(Values coefficients) const override;
  /// Here and in `gram`, a row whose value is zero costs next to nothing.
  Vector sums(Values values) const override;
  Vector gram(Values weights) const override;

 private:
  const Pair* pairs_of(size_t row) const { return &cells_[row * pairs_]; }
  void add_number_products(Values weights, std::span<Pair> products) const;

  size_t numbers_;
  size_t pairs_;
  size_t width_;
  size_t slots_;
  std::vector<Pair> cells_;
  std::vector<uint16_t> dummies_;
  std::vector<uint16_t> counts_;
};

}  // namespace povcast::learn
