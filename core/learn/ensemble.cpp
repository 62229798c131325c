#include "learn/ensemble.hpp"

#include <algorithm>
#include <map>

#include "learn/regression.hpp"

namespace povcast::learn {

// A level at a time, since rows do not wait on each other and no branch depends on the data.
bool descend(const Tree& tree, const Binned& binned, std::span<const uint32_t> rows,
             std::span<uint32_t> nodes) {
  if (tree.size() == 1) return false;
  const Node* all = tree.data();
  const uint8_t* codes = binned.codes.data();
  const size_t stride = binned.rows;
  uint32_t moved = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const Node node = all[nodes[i]];
    const uint32_t next =
        node.children + (node.rule.goes_right(codes[node.rule.feature * stride + rows[i]]) ? 1 : 0);
    const uint32_t stays = node.children == 0 ? ~0U : 0;
    nodes[i] = (nodes[i] & stays) | (next & ~stays);
    moved |= node.children;
  }
  return moved != 0;
}

double Ensemble::pooled(double sum, double count) const {
  const double value = base + scale * (pooling == Pooling::kMean ? sum / count : sum);
  return pooling == Pooling::kSumOfLogOdds ? logistic(value) : value;
}

Vector Ensemble::predict(const Cases& cases) const {
  return std::move(predict_stages(cases, std::array{Stage{static_cast<int>(trees.size())}})[0]);
}

std::vector<Vector> Ensemble::predict_stages(const Cases& cases,
                                             std::span<const Stage> stages) const {
  // Small blocks stop as soon as their own deepest row does.
  constexpr size_t kBlock = 16;
  constexpr int kNoLimit = 1 << 30;
  const auto limit_of = [](const Stage& stage) { return stage.depth > 0 ? stage.depth : kNoLimit; };
  const Binned binned = bin_cases(features, cases);
  const Rows rows = first_rows(cases.size());
  std::map<int, Vector> sums_by_depth;
  for (const Stage& stage : stages) sums_by_depth[limit_of(stage)].resize(rows.size());
  std::vector<Vector> predictions(stages.size());
  int count = 0;
  for (const Tree& tree : trees) {
    for (size_t start = 0; start < rows.size(); start += kBlock) {
      const auto block = std::span(rows).subspan(start, std::min(kBlock, rows.size() - start));
      std::array<uint32_t, kBlock> nodes{};
      int depth = 0;
      for (auto& [limit, sums] : sums_by_depth) {
        while (depth < limit && descend(tree, binned, block, nodes)) ++depth;
        for (size_t i = 0; i < block.size(); ++i) sums[start + i] += tree[nodes[i]].value;
      }
    }
    ++count;
    for (size_t i = 0; i < stages.size(); ++i) {
      if (stages[i].trees != count) continue;
      predictions[i] = sums_by_depth[limit_of(stages[i])];
      for (double& prediction : predictions[i]) prediction = pooled(prediction, count);
    }
  }
  return predictions;
}

}  // namespace povcast::learn
