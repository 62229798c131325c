#include "food/simulate.hpp"

#include <algorithm>
#include <numbers>
#include <optional>

#include "food/paths.hpp"

namespace povcast::food {
namespace {

using Eigen::ArrayXf;
using Eigen::Index;

/// A batch stays in the processor's cache.
constexpr int kBatchPaths = 2000;

/// The three phases, then crisis among the start's own people.
using BatchShares = std::array<ArrayXf, 4>;

/// share_at for many draws. The series for the sine is within 4e-6, and passes 1 at a right angle.
void squared_sines(const ArrayXf& angles, ArrayXf& shares) {
  static constexpr float kRightAngle = std::numbers::pi_v<float> / 2;
  shares.resize(angles.size());
  std::ranges::transform(span_of(angles), shares.data(), [](float angle) {
    const float x = std::min(std::max(angle, 0.F), kRightAngle);
    const float x2 = x * x;
    const float sine =
        x * (1 + x2 * (-1.F / 6 + x2 * (1.F / 120 + x2 * (-1.F / 5040 + x2 * (1.F / 362'880)))));
    return std::min(sine * sine, 1.F);
  });
}

/// Where a draw puts fewer people in Phase 2 or worse than in crisis, Phase 2 gets no one.
void to_shares(const Angles& angles, BatchShares& shares) {
  squared_sines(angles[0], shares[1]);
  squared_sines(angles[1], shares[kCrisis]);
  squared_sines(angles[kSamePeople], shares.back());
  shares[0] = 1 - shares[1].max(shares[kCrisis]);
  shares[1] = (shares[1] - shares[kCrisis]).max(0);
}

void count(const BatchShares& shares, Index size, const Options& options, MonthTally& tally) {
  for (size_t phase = 0; phase < tally.phases.size(); ++phase) {
    tally.phases[phase].add(span_of(shares[phase].head(size)));
  }
  const auto same_people = span_of(shares.back().head(size));
  tally.same_people.add(same_people);
  const auto threshold = static_cast<float>(options.threshold);
  int above = 0;
  for (const float share : same_people) above += share > threshold ? 1 : 0;
  tally.chance += above;
}

/// Gives each path its own effect for each driver, from equally likely values.
class ShockDraws {
 public:
  explicit ShockDraws(const Effects& effects) {
    for (size_t driver = 0; driver < effects.size(); ++driver) {
      for (int i = 0; i < kValues; ++i) {
        for (const int angle : {0, 1}) {
          values_[driver][i][angle] = effects[driver][angle].quantile((i + 0.5) / kValues);
        }
      }
    }
  }

  void draw(Index size, Draws& draws) {
    for (size_t driver = 0; driver < slopes_.size(); ++driver) {
      for (ArrayXf& slopes : slopes_[driver]) slopes.resize(size);
      for (Index path = 0; path < size; ++path) {
        const Pair& value = values_[driver][draws.pick(kValues)];
        for (const int i : {0, 1}) slopes_[driver][i][path] = static_cast<float>(value[i]);
      }
    }
  }

  void apply(const Pressures& pressures, Angles& angles) const {
    for (size_t driver = 0; driver < slopes_.size(); ++driver) {
      if (pressures[driver] == 0) continue;
      const auto pressure = static_cast<float>(pressures[driver]);
      for (const int i : {0, 1}) angles[i] += pressure * slopes_[driver][i];
      angles[kSamePeople] += pressure * slopes_[driver][1];
    }
  }

 private:
  static constexpr int kValues = 200;
  std::array<std::array<Pair, kValues>, kDriverNames.size()> values_{};
  std::array<std::array<ArrayXf, 2>, kDriverNames.size()> slopes_;
};

std::function<Paths(Index, Draws&)> path_maker(const Model& model, const Country& country,
                                               const Options& options) {
  if (options.method == Method::kDefault) {
    Options same = options;
    same.coverage = Coverage::kSame;
    return [&, outlook = outlook_for(model.process, country, options),
            same_people = outlook_for(model.process, country, same)](Index pairs, Draws& draws) {
      return process_paths(outlook, same_people, options.errors, pairs, draws);
    };
  }
  const auto transitions = options.method == Method::kCountry
                               ? own_transitions(country)
                               : panel_transitions(model.series, model.countries);
  return [&, var = fit_var(transitions, options.prior)](Index pairs, Draws& draws) {
    return var_paths(var, country, model.step_months, options.errors, pairs, draws);
  };
}

/// Effects are often below a tally's step, so it counts their square roots.
struct EffectTally {
  Tally roots;
  double sum = 0;

  void add(const ArrayXf& effects) {
    const ArrayXf effect_roots = effects.sqrt();
    roots.add(span_of(effect_roots));
    sum += effects.sum();
  }

  Fan fan(int draws) const {
    Fan fan = roots.fan();
    for (double* root :
         {&fan.low, &fan.lower_quartile, &fan.median, &fan.upper_quartile, &fan.high}) {
      *root *= *root;
    }
    fan.mean = sum / draws;
    return fan;
  }
};

std::vector<Shares> first_paths(const BatchShares& shares, Index size) {
  constexpr Index kMostKept = 300;
  std::vector<Shares> kept;
  kept.reserve(kMostKept);
  for (Index i = 0; i < std::min(size, kMostKept); ++i) {
    kept.push_back(normalised({shares[0][i], shares[1][i], shares[2][i]}));
  }
  return kept;
}

}  // namespace

std::array<Fan, 3> MonthTally::fans() const {
  std::array fans{phases[0].fan(), phases[1].fan(), phases[2].fan()};
  // Single precision leaves the sum a little off.
  const Shares means = normalised({fans[0].mean, fans[1].mean, fans[2].mean});
  for (size_t phase = 0; phase < fans.size(); ++phase) fans[phase].mean = means[phase];
  return fans;
}

Simulation simulate(const Model& model, const Country& country, const Options& options) {
  const auto make_paths = path_maker(model, country, options);
  const std::vector<Pressures> pressures =
      shock_pressures(options.shocks, model.process.pressure_kept, options.months);
  std::optional<ShockDraws> shocks;
  if (!options.shocks.empty()) shocks.emplace(for_shocks(model.process.effects));
  Simulation simulation{std::vector<MonthTally>(options.months),
                        std::vector<MonthTally>(shocks ? options.months : 0)};
  std::vector<EffectTally> effects(simulation.baseline.size());

  Angles angles;
  BatchShares shares;
  BatchShares unshocked;
  for (int first = 0; first < options.draws; first += kBatchPaths) {
    const Index size = std::min(kBatchPaths, options.draws - first);
    const Index pairs = (size + 1) / 2;
    Draws draws(options.seed, first);
    Paths advance = make_paths(pairs, draws);
    if (shocks) {
      Draws effect_draws(options.seed, first + 1);
      shocks->draw(2 * pairs, effect_draws);
    }
    for (int month = 0; month < options.months; ++month) {
      advance(angles);
      to_shares(angles, shares);
      if (shocks) {
        count(shares, size, options, simulation.baseline[month]);
        std::swap(shares, unshocked);
        shocks->apply(pressures[month], angles);
        to_shares(angles, shares);
        effects[month].add((shares[kCrisis] - unshocked[kCrisis]).head(size).max(0));
      }
      count(shares, size, options, simulation.months[month]);
    }
    if (first == 0) simulation.ends = first_paths(shares, size);
  }
  for (MonthTally& tally : simulation.months) tally.chance /= options.draws;
  for (MonthTally& tally : simulation.baseline) tally.chance /= options.draws;
  for (const EffectTally& tally : effects) simulation.effects.push_back(tally.fan(options.draws));
  return simulation;
}

std::vector<ShockEffect> effects_alone(const Model& model, const Country& country,
                                       const Options& options, const Simulation& together) {
  std::vector<ShockEffect> effects;
  for (const Shock& shock : options.shocks) {
    Options alone = options;
    alone.shocks = {shock};
    alone.months = std::min(shock.start + shock.length - 1, options.months);
    effects.push_back({alone.months, options.shocks.size() == 1
                                         ? together.effects[alone.months - 1]
                                         : simulate(model, country, alone).effects.back()});
  }
  return effects;
}

}  // namespace povcast::food
