#pragma once

#include "learn/bins.hpp"
#include "learn/learner.hpp"
#include "learn/split.hpp"

namespace povcast::learn {

struct Node {
  float value = 0;
  /// The left child's position, or 0 for a leaf. The right child follows it.
  uint32_t children = 0;
  Rule rule{};
};

/// The root comes first.
using Tree = std::vector<Node>;

/// Moves each of the rows one level down from its node, and says whether any could move.
bool descend(const Tree& tree, const Binned& binned, std::span<const uint32_t> rows,
             std::span<uint32_t> nodes);

/// The first trees of an ensemble, cut off at a depth, where 0 is none.
struct Stage {
  int trees;
  int depth = 0;
};

/// A forest or boosted trees.
struct Ensemble final : Model {
  enum class Pooling : uint8_t { kMean, kSum, kSumOfLogOdds };

  Vector predict(const Cases& cases) const override;
  /// What the smaller ensembles within this one predict, in one pass.
  std::vector<Vector> predict_stages(const Cases& cases, std::span<const Stage> stages) const;
  /// The prediction when `count` trees' values add up to `sum`.
  double pooled(double sum, double count) const;

  std::vector<Feature> features;
  std::vector<Tree> trees;
  Pooling pooling = Pooling::kMean;
  double base = 0;
  double scale = 1;
};

}  // namespace povcast::learn
