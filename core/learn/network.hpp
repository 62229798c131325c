#pragma once

#include "learn/encoding.hpp"
#include "learn/learner.hpp"

namespace povcast::learn {

/// A row of weights for each input of a layer, four to an element.
struct Layer {
  size_t inputs;
  size_t width;
  std::vector<Lanes> weights;

  std::span<Lanes> row(size_t input) { return {&weights[input * width], width}; }
};

/// Two hidden layers of rectified units.
struct Network final : Model {
  explicit Network(Encoding encoded) : encoding(std::move(encoded)) {}

  Vector predict(const Cases& cases) const override;

  Encoding encoding;
  /// The first's bias is the intercept's row, and the second's is its last row. The third has one
  /// row, with its bias in the element after the last unit's.
  std::array<Layer, 3> layers{};
  bool is_binary = false;
  /// A continuous outcome is standardised by these.
  Spread outcome{0, 1};
};

/// Trains by Adam (Kingma and Ba, 2015), and gives the network as it stood after each of `epochs`,
/// which must rise. Its weights are averaged over that epoch, which steadies its predictions.
/// Dummies and rectified units that are zero are skipped, forwards and backwards.
std::vector<Network> train_network(const Dataset& data, const Settings& settings,
                                   std::span<const int> epochs);

}  // namespace povcast::learn
