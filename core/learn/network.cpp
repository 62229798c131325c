#include "learn/network.hpp"

#include <algorithm>
#include <cmath>

#include "learn/random.hpp"
#include "learn/sparse_product.hpp"

namespace povcast::learn {
namespace {

Lanes where_positive(Lanes gates, Lanes values) { return gates > 0 ? values : Lanes{}; }

/// Glorot and Bengio's uniform start.
Layer random_layer(size_t inputs, size_t width, size_t fan, Random& random) {
  Layer layer{inputs, width, std::vector<Lanes>(inputs * width)};
  const double bound = std::sqrt(6 / static_cast<double>(fan));
  for (Lanes& weights : layer.weights) {
    for (int lane = 0; lane < 4; ++lane) {
      weights[lane] = static_cast<float>(bound * (2 * random.share() - 1));
    }
  }
  return layer;
}

/// What each layer gives for a batch of cases, before it is rectified.
struct Activations {
  Activations(const Network& network, size_t batch)
      : inputs(batch, network.layers[0].inputs),
        active(batch, network.layers[1].inputs),
        first(batch * network.layers[0].width),
        second(batch * network.layers[1].width),
        outputs(batch) {}

  void compute(const Network& network, const MixedDesign& design, std::span<const uint32_t> rows) {
    const auto& [one, two, three] = network.layers;
    for (size_t i = 0; i < rows.size(); ++i) {
      inputs.clear(i);
      for (uint32_t term = 0; term < design.numbers(); ++term) {
        inputs.add(i, {term, static_cast<float>(design.number(rows[i], term))});
      }
      for (const uint16_t term : design.dummies(rows[i])) inputs.add(i, {term, 1});
      const std::span<Lanes> units(&first[i * one.width], one.width);
      combine_rows(inputs[i], one.weights.data(), units);
      active.set_where_positive(i, units, units.data());
      active.add(i, {static_cast<uint32_t>(two.inputs - 1), 1});
    }
    for (size_t i = 0; i < rows.size(); ++i) {
      const std::span<Lanes> units(&second[i * two.width], two.width);
      combine_rows(active[i], two.weights.data(), units);
      Lanes sum{};
      for (size_t j = 0; j < two.width; ++j) {
        sum += where_positive(units[j], units[j]) * three.weights[j];
      }
      const float output = sum[0] + sum[1] + sum[2] + sum[3] + three.weights.back()[0];
      outputs[i] = network.is_binary ? quick_logistic(output) : output;
    }
  }

  SparseRows inputs;
  /// The first layer's units that are above zero, and the bias.
  SparseRows active;
  std::vector<Lanes> first;
  std::vector<Lanes> second;
  std::vector<float> outputs;
};

class Adam {
 public:
  explicit Adam(const Layer& layer) : means_(layer.weights.size()), squares_(means_.size()) {}

  void update(Layer& layer, size_t input, const Lanes* slopes, float rate, float decay) {
    // The nudge keeps a dead unit's moments from becoming denormal numbers, which are slow.
    constexpr float kNudge = 1e-12F;
    const size_t width = layer.width;
    Lanes* weights = &layer.weights[input * width];
    Lanes* means = &means_[input * width];
    Lanes* squares = &squares_[input * width];
    for (size_t i = 0; i < width; ++i) {
      const Lanes slope = slopes[i] + decay * weights[i] + kNudge;
      const Lanes mean = means[i] = 0.9F * means[i] + 0.1F * slope;
      const Lanes square = squares[i] = 0.999F * squares[i] + 0.001F * (slope * slope + 1e-24F);
      const Lanes root{std::sqrt(square[0]), std::sqrt(square[1]), std::sqrt(square[2]),
                       std::sqrt(square[3])};
      weights[i] -= rate * mean / (root + 1e-8F);
    }
  }

 private:
  std::vector<Lanes> means_;
  std::vector<Lanes> squares_;
};

class Trainer {
 public:
  Trainer(Network& network, const Dataset& data, const Settings& settings, size_t batch)
      : network_(network),
        design_(network.encoding.design(data.cases)),
        outcomes_(data.outcomes),
        weights_(data.unit_weights()),
        rate_(settings.rate > 0 ? settings.rate : 0.001),
        seen_(network, batch),
        adams_{Adam(network.layers[0]), Adam(network.layers[1]), Adam(network.layers[2])},
        blamed_(1, 4 * network.layers[1].width),
        by_input_{SparseRows(network.layers[0].inputs, batch),
                  SparseRows(network.layers[1].inputs, batch)},
        blames_{seen_.first, seen_.second},
        backwards_(4 * network.layers[0].width * network.layers[1].width),
        slopes_(std::max(network.layers[0].width, network.layers[2].width)) {
    for (double& outcome : outcomes_) {
      outcome = (outcome - network.outcome.mean) / network.outcome.deviation;
    }
  }

  void step(std::span<const uint32_t> rows) {
    seen_.compute(network_, design_, rows);
    propagate(rows);
    mean_bias_ *= 0.9;
    square_bias_ *= 0.999;
    const auto rate = static_cast<float>(rate_ * std::sqrt(1 - square_bias_) / (1 - mean_bias_));
    const float decay = 1e-4F / static_cast<float>(rows.size());
    adams_[2].update(network_.layers[2], 0, slopes_.data(), rate, decay);
    for (size_t i = 0; i < 2; ++i) {
      Layer& layer = network_.layers[i];
      by_input_[i].transpose(i == 0 ? seen_.inputs : seen_.active, rows.size());
      for (size_t input = 0; input < layer.inputs; ++input) {
        combine_rows(by_input_[i][input], blames_[i].data(), {slopes_.data(), layer.width});
        adams_[i].update(layer, input, slopes_.data(), rate, decay);
      }
    }
  }

 private:
  /// Turns the second layer's weights round, four by four.
  void reverse_second_layer() {
    const Layer& two = network_.layers[1];
    const size_t width = network_.layers[0].width;
    for (size_t i = 0; i < width; ++i) {
      for (size_t j = 0; j < two.width; ++j) {
        const Lanes* from = &two.weights[4 * i * two.width + j];
        const Lanes a = __builtin_shufflevector(from[0], from[two.width], 0, 4, 1, 5);
        const Lanes b = __builtin_shufflevector(from[0], from[two.width], 2, 6, 3, 7);
        from += 2 * two.width;
        const Lanes c = __builtin_shufflevector(from[0], from[two.width], 0, 4, 1, 5);
        const Lanes d = __builtin_shufflevector(from[0], from[two.width], 2, 6, 3, 7);
        Lanes* to = &backwards_[4 * j * width + i];
        to[0] = __builtin_shufflevector(a, c, 0, 1, 4, 5);
        to[width] = __builtin_shufflevector(a, c, 2, 3, 6, 7);
        to[2 * width] = __builtin_shufflevector(b, d, 0, 1, 4, 5);
        to[3 * width] = __builtin_shufflevector(b, d, 2, 3, 6, 7);
      }
    }
  }

  /// Finds the loss's slope in each hidden unit, and leaves that in the output's weights in
  /// slopes_.
  void propagate(std::span<const uint32_t> rows) {
    const auto& [one, two, three] = network_.layers;
    reverse_second_layer();
    std::ranges::fill(slopes_, Lanes{});
    for (size_t i = 0; i < rows.size(); ++i) {
      const auto miss = static_cast<float>((seen_.outputs[i] - outcomes_[rows[i]]) *
                                           weights_[rows[i]] / static_cast<double>(rows.size()));
      const std::span<const Lanes> units(&seen_.second[i * two.width], two.width);
      Lanes* second = &blames_[1][i * two.width];
      for (size_t j = 0; j < units.size(); ++j) {
        slopes_[j] += where_positive(units[j], miss * units[j]);
        second[j] = where_positive(units[j], miss * three.weights[j]);
      }
      slopes_[two.width][0] += miss;
      blamed_.set_where_positive(0, units, second);
      const std::span<Lanes> first(&blames_[0][i * one.width], one.width);
      combine_rows(blamed_[0], backwards_.data(), first);
      const Lanes* gates = &seen_.first[i * one.width];
      for (size_t j = 0; j < first.size(); ++j) first[j] = where_positive(gates[j], first[j]);
    }
  }

  Network& network_;
  MixedDesign design_;
  Vector outcomes_;
  Vector weights_;
  double rate_;
  double mean_bias_ = 1;
  double square_bias_ = 1;
  Activations seen_;
  std::array<Adam, 3> adams_;
  SparseRows blamed_;
  std::array<SparseRows, 2> by_input_;
  std::array<std::vector<Lanes>, 2> blames_;
  std::vector<Lanes> backwards_;
  std::vector<Lanes> slopes_;
};

/// Makes `average` the mean of `count` networks, of which `latest` is the last.
void fold_in(Network& average, const Network& latest, size_t count) {
  const float share = 1 / static_cast<float>(count);
  for (size_t i = 0; i < average.layers.size(); ++i) {
    std::vector<Lanes>& weights = average.layers[i].weights;
    for (size_t j = 0; j < weights.size(); ++j) {
      weights[j] += share * (latest.layers[i].weights[j] - weights[j]);
    }
  }
}

}  // namespace

Vector Network::predict(const Cases& cases) const {
  constexpr size_t kBatch = 64;
  const MixedDesign design = encoding.design(cases);
  const Rows rows = first_rows(cases.size());
  Activations seen(*this, kBatch);
  Vector predictions(rows.size());
  for (size_t start = 0; start < rows.size(); start += kBatch) {
    const size_t count = std::min(kBatch, rows.size() - start);
    seen.compute(*this, design, std::span(rows).subspan(start, count));
    for (size_t i = 0; i < count; ++i) {
      predictions[start + i] = outcome.mean + outcome.deviation * seen.outputs[i];
    }
  }
  return predictions;
}

std::vector<Network> train_network(const Dataset& data, const Settings& settings,
                                   std::span<const int> epochs) {
  Random random(settings.seed, 0);
  Network network{Encoding(data.cases)};
  const size_t terms = network.encoding.terms().size();
  const size_t first = (settings.first_layer + 3) / 4;
  const size_t second = (settings.second_layer + 3) / 4;
  network.layers = {random_layer(terms, first, terms + 4 * first, random),
                    random_layer(4 * first + 1, second, 4 * (first + second), random),
                    random_layer(1, second + 1, 4 * second + 1, random)};
  network.is_binary = data.is_binary;
  if (!data.is_binary) {
    network.outcome = spread_of(data.outcomes, data.weights);
    network.outcome.deviation = std::max(network.outcome.deviation, 1e-100);
  }

  const size_t batch = std::min<size_t>(settings.batch, data.size());
  Trainer trainer(network, data, settings, batch);
  Rows order = first_rows(data.size());
  std::vector<Network> stages;
  for (int epoch = 1; stages.size() < epochs.size(); ++epoch) {
    const bool is_wanted = epoch == epochs[stages.size()];
    if (is_wanted) stages.push_back(network);
    random.shuffle(std::span(order));
    for (size_t start = 0; start < order.size(); start += batch) {
      trainer.step(std::span(order).subspan(start, std::min(batch, order.size() - start)));
      if (is_wanted) fold_in(stages.back(), network, start / batch + 1);
    }
  }
  return stages;
}

}  // namespace povcast::learn
