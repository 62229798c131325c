#include "learn/forest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "learn/random.hpp"

namespace povcast::learn {
namespace {

/// How many times each case is in a tree's sample.
std::vector<uint8_t> draw_bag(size_t cases, const Settings& settings, Random& random) {
  std::vector<uint8_t> bag(cases);
  if (settings.learner == Learner::kConditionalForest) {
    std::fill_n(bag.begin(), static_cast<size_t>(std::ceil(0.632 * static_cast<double>(cases))), 1);
    random.shuffle(std::span(bag));
  } else {
    for (size_t i = 0; i < cases; ++i) ++bag[random.below(cases)];
  }
  return bag;
}

/// The permutation test of independence between a feature and the outcome, as a normal score
/// (Wilson and Hilferty). A number is scored by its bins' ranks; a category has a mean a level.
double significance(const Feature& feature, const Lanes* histogram, std::span<const uint8_t> bins,
                    Lanes total) {
  const double mean = total[kWeightedOutcome] / total[kWeight];
  double between = 0;
  double weights = 0;
  double ranks = 0;
  double rank_squares = 0;
  double excesses = 0;
  double products = 0;
  double freedom = feature.is_category ? -1 : 1;
  for (const uint8_t bin : bins) {
    const double weight = histogram[bin][kWeight];
    const double excess = histogram[bin][kWeightedOutcome] - mean * weight;
    if (feature.is_category || bin == 0) {
      between += excess * excess / weight;
      ++freedom;
      continue;
    }
    weights += weight;
    ranks += weight * bin;
    rank_squares += weight * bin * bin;
    excesses += excess;
    products += excess * bin;
  }
  if (const double spread = rank_squares - ranks * ranks / weights; spread > 1e-6 * weights) {
    between += std::pow(products - excesses * ranks / weights, 2) / spread;
  }
  const double squares = total[kWeightedSquare] - mean * total[kWeightedOutcome];
  const double statistic = (total[kCount] - 1) * between / squares;
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

class Grower {
 public:
  Grower(const Ensemble& forest, const Dataset& data, const Settings& settings)
      : features_(forest.features),
        settings_(settings),
        binned_(bin_cases(features_, data.cases)),
        least_count_(static_cast<float>(settings.leaf > 0 ? settings.leaf : 5)),
        tries_(settings.tries > 0 ? settings.tries
                                  : static_cast<size_t>(std::sqrt(features_.size()))),
        drawn_(data.size()),
        rows_(data.size()),
        spare_(data.size() + 1),
        histograms_(kAtOnce * kMostBins) {
    const Vector weights = data.unit_weights();
    for (size_t i = 0; i < data.size(); ++i) {
      const auto weight = static_cast<float>(weights[i]);
      const auto outcome = static_cast<float>((data.outcomes[i] - forest.base) / forest.scale);
      once_.push_back(Lanes{weight * outcome, weight, 1, weight * outcome * outcome});
    }
  }

  /// Grows a level at a time, so that a depth limit changes nothing above it.
  Tree grow(Random random) {
    const std::vector<uint8_t> bag = draw_bag(once_.size(), settings_, random);
    uint32_t count = 0;
    for (uint32_t row = 0; row < bag.size(); ++row) {
      const auto times = static_cast<float>(bag[row]);
      drawn_[row] = once_[row] * Lanes{times, times, 1, times};
      rows_[count] = row;
      count += bag[row] > 0 ? 1 : 0;
    }
    order_ = first_rows(features_.size());
    nodes_.assign(1, {});
    reaches_.assign(1, {0, count, 0});
    for (size_t node = 0; node < nodes_.size(); ++node) visit(node, random);
    return nodes_;
  }

 private:
  static constexpr size_t kAtOnce = 3;

  struct Reach {
    uint32_t start;
    uint32_t count;
    int depth;
  };

  void visit(size_t node, Random& random) {
    const auto [start, count, depth] = reaches_[node];
    const std::span<uint32_t> rows(&rows_[start], count);
    Lanes total{};
    for (const uint32_t row : rows) total += drawn_[row];
    const float mean = total[kWeightedOutcome] / total[kWeight];
    nodes_[node].value = mean;
    const bool is_pure = mean * total[kWeightedOutcome] >= 0.99999F * total[kWeightedSquare];
    if (is_pure || total[kCount] < 2 * least_count_ || (depth > 0 && depth == settings_.depth)) {
      return;
    }
    const Split split = choose_split(rows, total, random);
    if (split.gain == 0) return;
    const auto left = static_cast<uint32_t>(
        partition_rows(rows, binned_.feature(split.rule.feature), split.rule, spare_.data()));
    nodes_[node].rule = split.rule;
    nodes_[node].children = static_cast<uint32_t>(nodes_.size());
    nodes_.emplace_back();
    nodes_.emplace_back();
    reaches_.push_back({start, left, depth + 1});
    reaches_.push_back({start + left, count - left, depth + 1});
  }

  Split choose_split(std::span<const uint32_t> rows, Lanes total, Random& random) {
    SplitSearch search(total, least_count_, 0);
    double most_significant = -HUGE_VAL;
    bool has_varied = false;
    const size_t count = features_.size();
    // Drawing goes on past the tries while every feature has been constant in the node.
    for (size_t tried = 0; tried < count && (tried < tries_ || !has_varied);) {
      const size_t batch = std::min({kAtOnce, count - tried, tried < tries_ ? tries_ - tried : 1});
      for (size_t i = tried; i < tried + batch; ++i) {
        std::swap(order_[i], order_[i + random.below(count - i)]);
      }
      const uint32_t* chosen = &order_[tried];
      batch == 3   ? fill<3>(rows, chosen)
      : batch == 2 ? fill<2>(rows, chosen)
                   : fill<1>(rows, chosen);
      for (size_t i = 0; i < batch; ++i) {
        Lanes* histogram = &histograms_[i * kMostBins];
        const std::span<const uint8_t> bins = occupied(chosen[i], histogram, rows);
        has_varied |= bins.size() > 1;
        if (settings_.learner == Learner::kForest) {
          search.consider(chosen[i], histogram, bins);
        } else if (bins.size() > 1) {
          const double score = significance(features_[chosen[i]], histogram, bins, total);
          SplitSearch own(total, least_count_, 0);
          if (score > most_significant) own.consider(chosen[i], histogram, bins);
          if (own.best().gain > 0) {
            search = own;
            most_significant = score;
          }
        }
        for (const uint8_t bin : bins) histogram[bin] = Lanes{};
      }
      tried += batch;
    }
    return search.best();
  }

  /// Several histograms at once, so that additions to one need not wait on each other.
  template <size_t Count>
  void fill(std::span<const uint32_t> rows, const uint32_t* features) {
    std::array<const uint8_t*, Count> codes{};
    for (size_t i = 0; i < Count; ++i) codes[i] = binned_.feature(features[i]);
    Lanes* histograms = histograms_.data();
    const Lanes* drawn = drawn_.data();
    for (const uint32_t row : rows) {
      const Lanes sums = drawn[row];
      for (size_t i = 0; i < Count; ++i) histograms[i * kMostBins + codes[i][row]] += sums;
    }
  }

  std::span<const uint8_t> occupied(size_t feature, const Lanes* histogram,
                                    std::span<const uint32_t> rows) {
    const size_t bins = features_[feature].bins;
    if (2 * rows.size() >= bins) return occupied_bins(histogram, bins, list_.data());
    std::array<uint64_t, kMostBins / 64> seen{};
    const uint8_t* codes = binned_.feature(feature);
    for (const uint32_t row : rows) seen[codes[row] / 64] |= uint64_t{1} << codes[row] % 64;
    size_t count = 0;
    for (size_t word = 0; word < seen.size(); ++word) {
      for (uint64_t bits = seen[word]; bits != 0; bits &= bits - 1) {
        list_[count++] = static_cast<uint8_t>(64 * word + std::countr_zero(bits));
      }
    }
    return {list_.data(), count};
  }

  const std::vector<Feature>& features_;
  const Settings& settings_;
  Binned binned_;
  float least_count_;
  size_t tries_;
  /// Each case's sums: alone, and as often as the tree's sample has it.
  std::vector<Lanes> once_;
  std::vector<Lanes> drawn_;
  Rows rows_;
  Rows spare_;
  Rows order_;
  Tree nodes_;
  std::vector<Reach> reaches_;
  std::vector<Lanes> histograms_;
  std::array<uint8_t, kMostBins> list_{};
};

}  // namespace

Ensemble grow_forest(const Dataset& data, const Settings& settings) {
  Ensemble forest;
  forest.features = choose_bins(data);
  if (!data.is_binary) {
    const auto [mean, deviation] = spread_of(data.outcomes, data.weights);
    forest.base = mean;
    forest.scale = deviation > 0 ? deviation : 1;
  }
  Grower grower(forest, data, settings);
  for (int tree = 0; tree < settings.trees; ++tree) {
    forest.trees.push_back(grower.grow(Random(settings.seed, tree)));
  }
  return forest;
}

Vector out_of_bag(const Ensemble& forest, const Dataset& data, const Settings& settings) {
  const Binned binned = bin_cases(forest.features, data.cases);
  Vector sums(data.size());
  Vector counts(data.size());
  for (uint32_t index = 0; index < forest.trees.size(); ++index) {
    Random random(settings.seed, index);
    const std::vector<uint8_t> bag = draw_bag(data.size(), settings, random);
    Rows rows = first_rows(data.size());
    std::erase_if(rows, [&](uint32_t row) { return bag[row] > 0; });
    Rows nodes(rows.size());
    const Tree& tree = forest.trees[index];
    for (bool is_moving = true; is_moving;) is_moving = descend(tree, binned, rows, nodes);
    for (size_t i = 0; i < rows.size(); ++i) {
      sums[rows[i]] += tree[nodes[i]].value;
      ++counts[rows[i]];
    }
  }
  for (size_t i = 0; i < sums.size(); ++i) {
    sums[i] = counts[i] > 0 ? forest.pooled(sums[i], counts[i]) : kMissing;
  }
  return sums;
}

}  // namespace povcast::learn
