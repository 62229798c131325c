#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace povcast::learn {

/// Deals the clusters at random into folds of nearly equal numbers, and gives each one's fold.
std::vector<size_t> deal_folds(size_t clusters, size_t folds, uint32_t seed);

/// A cluster's share of the top and the bottom of a ratio, such as a weighted mean.
struct RatioPart {
  double numerator = 0;
  double denominator = 0;
};

/// The ratio in each of `draws` samples of the clusters, drawn with replacement.
std::vector<double> bootstrap_ratio(std::span<const RatioPart> clusters, size_t draws,
                                    uint32_t seed);

}  // namespace povcast::learn
