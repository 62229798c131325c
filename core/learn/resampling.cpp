#include "learn/resampling.hpp"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <utility>

namespace povcast::learn {

// The width is fixed, since size_t differs between WebAssembly and native builds.
using Position = boost::random::uniform_int_distribution<uint32_t>;

std::vector<size_t> deal_folds(size_t clusters, size_t folds, uint32_t seed) {
  boost::random::mt19937 engine(seed);
  std::vector<size_t> dealt(clusters);
  for (uint32_t cluster = 0; cluster < clusters; ++cluster) {
    dealt[cluster] = cluster % folds;
    std::swap(dealt[cluster], dealt[Position(0, cluster)(engine)]);
  }
  return dealt;
}

std::vector<double> bootstrap_ratio(std::span<const RatioPart> clusters, size_t draws,
                                    uint32_t seed) {
  boost::random::mt19937 engine(seed);
  const Position position(0, static_cast<uint32_t>(clusters.size() - 1));
  std::vector<double> ratios(draws);
  for (double& ratio : ratios) {
    RatioPart total;
    for (size_t i = 0; i < clusters.size(); ++i) {
      const RatioPart& drawn = clusters[position(engine)];
      total.numerator += drawn.numerator;
      total.denominator += drawn.denominator;
    }
    ratio = total.numerator / total.denominator;
  }
  return ratios;
}

}  // namespace povcast::learn
