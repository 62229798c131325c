#include "learn/factor_design.hpp"

#include <algorithm>

namespace povcast::learn {
namespace {

/// Beyond this, spreading a pair of blocks' totals over their columns costs more than it saves.
constexpr size_t kMostJointLevels = 64;

Vector pair_sums(const Factor& down, const Factor& across, Values weights) {
  Vector sums(down.levels * across.levels);
  const size_t stride = across.levels;
  for (size_t row = 0; row < weights.size(); ++row) {
    sums[down.codes[row] * stride + across.codes[row]] += weights[row];
  }
  return sums;
}

}  // namespace

Vector Factor::sums(Values values) const {
  Vector totals(levels);
  for (size_t row = 0; row < values.size(); ++row) totals[codes[row]] += values[row];
  return totals;
}

FactorDesign::FactorDesign(size_t rows) : blocks_{{{std::vector<uint8_t>(rows), 1}, {{0}}}} {}

void FactorDesign::add(const Factor& factor) {
  auto block = std::ranges::find_if(blocks_, [&](const Block& existing) {
    return existing.joint.levels * factor.levels <= kMostJointLevels;
  });
  if (block == blocks_.end()) {
    block = blocks_.insert(block, Block{{std::vector<uint8_t>(factor.codes.size()), 1}, {{}}});
  }
  std::vector<std::vector<size_t>> columns;
  for (const std::vector<size_t>& earlier : block->columns) {
    for (size_t level = 0; level < factor.levels; ++level) {
      columns.emplace_back(earlier).push_back(width_ + level);
    }
  }
  std::ranges::transform(
      block->joint.codes, factor.codes, block->joint.codes.begin(),
      [levels = factor.levels](uint8_t joint, uint8_t code) { return joint * levels + code; });
  block->joint.levels = columns.size();
  block->columns = std::move(columns);
  width_ += factor.levels;
}

Vector FactorDesign::predict(Values coefficients) const {
  Vector predictions(blocks_.front().joint.codes.size());
  for (const auto& [joint, columns] : blocks_) {
    Vector effects(joint.levels);
    for (size_t level = 0; level < joint.levels; ++level) {
      for (const size_t column : columns[level]) effects[level] += coefficients[column];
    }
    for (size_t row = 0; row < predictions.size(); ++row) {
      predictions[row] += effects[joint.codes[row]];
    }
  }
  return predictions;
}

Vector FactorDesign::sums(Values values) const {
  Vector totals(width_);
  for (const auto& [joint, columns] : blocks_) {
    const Vector by_level = joint.sums(values);
    for (size_t level = 0; level < joint.levels; ++level) {
      for (const size_t column : columns[level]) totals[column] += by_level[level];
    }
  }
  return totals;
}

Vector FactorDesign::cross(const Factor& other, Values weights) const {
  Vector totals(width_ * other.levels);
  for (const auto& [joint, columns] : blocks_) {
    const Vector pairs = pair_sums(joint, other, weights);
    for (size_t level = 0; level < joint.levels; ++level) {
      for (const size_t column : columns[level]) {
        for (size_t across = 0; across < other.levels; ++across) {
          totals[column * other.levels + across] += pairs[level * other.levels + across];
        }
      }
    }
  }
  return totals;
}

Vector FactorDesign::gram(Values weights) const {
  Vector totals(width_ * width_);
  for (const auto& [joint, columns] : blocks_) {
    const Vector by_level = cross(joint, weights);
    for (size_t down = 0; down < width_; ++down) {
      for (size_t level = 0; level < joint.levels; ++level) {
        for (const size_t column : columns[level]) {
          totals[down * width_ + column] += by_level[down * joint.levels + level];
        }
      }
    }
  }
  return totals;
}

}  // namespace povcast::learn
