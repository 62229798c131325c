#pragma once

#include <cstdint>
#include <vector>

#include "learn/design.hpp"

namespace povcast::learn {

/// A predictor that puts each row in one of at most 256 levels.
struct Factor {
  std::vector<uint8_t> codes;
  size_t levels;

  /// The total of the values in each level.
  Vector sums(Values values) const;
};

/// A column for each level of each factor, in the order added. No level is dropped, so a fit
/// needs a ridge. Work grows with the number of factors, and not with the number of columns.
class FactorDesign final : public Design {
 public:
  explicit FactorDesign(size_t rows);

  void add(const Factor& factor);

  size_t width() const override { return width_; }
  Vector predict(Values coefficients) const override;
  Vector sums(Values values) const override;
  Vector gram(Values weights) const override;

  /// X'WZ, where Z has the columns of a factor that has not been added.
  Vector cross(const Factor& other, Values weights) const;

 private:
  /// Small factors crossed into one, so that a single pass over the rows serves them all.
  struct Block {
    Factor joint;
    /// The columns that are 1 at each of the joint levels.
    std::vector<std::vector<size_t>> columns;
  };

  std::vector<Block> blocks_;
  size_t width_ = 1;
};

}  // namespace povcast::learn
