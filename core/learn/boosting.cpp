#include "learn/boosting.hpp"

#include <algorithm>
#include <cmath>

#include "learn/packed_bins.hpp"

namespace povcast::learn {
namespace {

constexpr float kLeastCurvature = 1e-3F;

class Booster {
 public:
  Booster(const Ensemble& ensemble, const Dataset& data, const Settings& settings)
      : features_(ensemble.features),
        settings_(settings),
        is_binary_(data.is_binary),
        least_count_(static_cast<float>(settings.leaf > 0 ? settings.leaf : 20)),
        binned_(bin_cases(features_, data.cases)),
        packed_(features_, binned_),
        size_(packed_.offset(features_.size())),
        scores_(data.size(), is_binary_ ? static_cast<float>(ensemble.base) : 0),
        fitted_(data.size()),
        sums_(data.size()),
        gathered_(data.size()),
        rows_(data.size()),
        spare_(data.size() + 1),
        histograms_(size_ * settings.leaves) {
    for (const double weight : data.unit_weights()) weights_.push_back(static_cast<float>(weight));
    for (const double outcome : data.outcomes) {
      outcomes_.push_back(
          static_cast<float>(is_binary_ ? outcome : (outcome - ensemble.base) / ensemble.scale));
    }
  }

  Tree grow() {
    Tree tree(1);
    leaves_.assign(1, {0, rows_, 0, 0, start_tree()});
    packed_.fill(rows_, sums_.data(), histogram(leaves_[0]));
    search(leaves_[0]);
    while (static_cast<int>(leaves_.size()) < settings_.leaves) {
      const auto best =
          std::ranges::max_element(leaves_, {}, [](const Leaf& leaf) { return leaf.split.gain; });
      if (best->split.gain == 0) break;
      const Leaf sibling = divide(*best, tree);
      leaves_.push_back(sibling);
    }
    const auto rate = static_cast<float>(settings_.rate > 0 ? settings_.rate : 0.05);
    for (const Leaf& leaf : leaves_) {
      // Summed afresh, since differences of single-precision totals are too rough for small leaves.
      Lanes total{};
      for (const uint32_t row : leaf.rows) total += sums_[row];
      const float step = rate * total[kWeightedOutcome] / std::max(total[kWeight], kLeastCurvature);
      tree[leaf.node].value = step;
      for (const uint32_t row : leaf.rows) scores_[row] += step;
    }
    return tree;
  }

 private:
  struct Leaf {
    uint32_t node;
    std::span<uint32_t> rows;
    int depth;
    /// Which of the histograms is this leaf's.
    size_t slot;
    Lanes total;
    Split split{};
  };

  std::span<Lanes> histogram(const Leaf& leaf) {
    return std::span(histograms_).subspan(leaf.slot * size_, size_);
  }

  Lanes start_tree() {
    const size_t count = scores_.size();
    if (is_binary_) std::ranges::transform(scores_, fitted_.begin(), quick_logistic);
    const float* fitted = is_binary_ ? fitted_.data() : scores_.data();
    Lanes total{};
    for (size_t start = 0; start < count; start += 256) {
      Lanes part{};
      for (size_t row = start; row < std::min(count, start + 256); ++row) {
        const float curvature = is_binary_ ? fitted[row] * (1 - fitted[row]) : 1;
        sums_[row] =
            Lanes{weights_[row] * (outcomes_[row] - fitted[row]), weights_[row] * curvature, 1, 0};
        part += sums_[row];
        rows_[row] = static_cast<uint32_t>(row);
      }
      total += part;
    }
    return total;
  }

  bool can_split(const Leaf& leaf) const {
    return leaf.total[kCount] >= 2 * least_count_ && leaf.total[kWeight] >= 2 * kLeastCurvature &&
           (settings_.depth == 0 || leaf.depth < settings_.depth);
  }

  void search(Leaf& leaf) {
    if (!can_split(leaf)) return;
    SplitSearch search(leaf.total, least_count_, kLeastCurvature);
    std::array<uint8_t, kMostBins> list;
    for (size_t i = 0; i < features_.size(); ++i) {
      const Lanes* own = &histogram(leaf)[packed_.offset(i)];
      search.consider(i, own, occupied_bins(own, features_[i].bins, list.data()));
    }
    leaf.split = search.best();
  }

  /// The leaf becomes its larger child, and the smaller is returned. Only the smaller's rows are
  /// read: the larger's histogram is what is left of their parent's.
  Leaf divide(Leaf& leaf, Tree& tree) {
    const Split split = leaf.split;
    const auto children = static_cast<uint32_t>(tree.size());
    tree[leaf.node] = {0, children, split.rule};
    tree.resize(children + 2);
    const size_t left =
        partition_rows(leaf.rows, binned_.feature(split.rule.feature), split.rule, spare_.data());
    Leaf smaller{children, leaf.rows.first(left), leaf.depth + 1, leaf.slot, split.left};
    leaf = {children + 1, leaf.rows.subspan(left), leaf.depth + 1, leaf.slot,
            leaf.total - split.left};
    if (smaller.rows.size() > leaf.rows.size()) std::swap(smaller, leaf);
    smaller.slot = leaves_.size();
    const bool is_last = static_cast<int>(leaves_.size()) + 1 == settings_.leaves;
    if (is_last || (!can_split(leaf) && !can_split(smaller))) return smaller;

    for (size_t i = 0; i < smaller.rows.size(); ++i) gathered_[i] = sums_[smaller.rows[i]];
    const std::span<Lanes> taken = histogram(smaller);
    const std::span<Lanes> rest = histogram(leaf);
    packed_.fill(smaller.rows, gathered_.data(), taken);
    for (size_t i = 0; i < rest.size(); ++i) rest[i] -= taken[i];
    search(leaf);
    search(smaller);
    return smaller;
  }

  const std::vector<Feature>& features_;
  const Settings& settings_;
  bool is_binary_;
  float least_count_;
  Binned binned_;
  PackedBins packed_;
  size_t size_;
  std::vector<float> outcomes_;
  std::vector<float> weights_;
  std::vector<float> scores_;
  std::vector<float> fitted_;
  std::vector<Lanes> sums_;
  std::vector<Lanes> gathered_;
  Rows rows_;
  Rows spare_;
  std::vector<Lanes> histograms_;
  std::vector<Leaf> leaves_;
};

}  // namespace

Ensemble boost_trees(const Dataset& data, const Settings& settings) {
  Ensemble ensemble;
  ensemble.features = choose_bins(data);
  const auto [mean, deviation] = spread_of(data.outcomes, data.weights);
  ensemble.pooling = data.is_binary ? Ensemble::Pooling::kSumOfLogOdds : Ensemble::Pooling::kSum;
  ensemble.base = data.is_binary ? std::log(mean / (1 - mean)) : mean;
  ensemble.scale = data.is_binary || deviation == 0 ? 1 : deviation;
  Booster booster(ensemble, data, settings);
  for (int tree = 0; tree < settings.trees; ++tree) ensemble.trees.push_back(booster.grow());
  return ensemble;
}

}  // namespace povcast::learn
