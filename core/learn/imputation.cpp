#include "learn/imputation.hpp"

#include <algorithm>
#include <cmath>

#include "learn/random.hpp"

namespace povcast::learn {
namespace {

/// Held-out errors, in order of prediction.
class Donors {
 public:
  Donors(const Dataset& data, Values predictions) {
    std::vector<std::pair<double, uint32_t>> order;
    order.reserve(data.size());
    for (uint32_t i = 0; i < data.size(); ++i) order.emplace_back(predictions[i], i);
    std::ranges::sort(order);
    for (const auto& [prediction, i] : order) {
      predictions_.push_back(prediction);
      errors_.push_back(data.outcomes[i] - prediction);
      weight_before_.push_back(weight_before_.back() + data.weights[i]);
    }
  }

  /// From the nearest tenth of the donors, in proportion to their weights.
  double draw(double prediction, Random& random) const {
    const auto size = std::ssize(predictions_);
    const auto reach = std::max<ptrdiff_t>(10, size / 20);
    // Tied predictions are all equally near.
    const auto [from, to] = std::ranges::equal_range(predictions_, prediction);
    const auto first =
        weight_before_.begin() + std::max<ptrdiff_t>(from - predictions_.begin() - reach, 0);
    const auto last = weight_before_.begin() + std::min(to - predictions_.begin() + reach, size);
    const double mark = *first + random.share() * (*last - *first);
    return errors_[std::upper_bound(first + 1, last, mark) - weight_before_.begin() - 1];
  }

 private:
  Vector predictions_;
  Vector errors_;
  Vector weight_before_{0};
};

}  // namespace

void impute_outcomes(const Dataset& known, const Cases& cases, const Settings& settings,
                     int imputations, const std::function<void(const Imputation&)>& visit) {
  Random random(settings.seed, 0);
  Rows halves;
  for (int i = 0; i < imputations; ++i) {
    Settings own = settings;
    own.seed = static_cast<uint32_t>(random.next());
    // Each half takes both parts in turn, so that their luck cancels in the mean.
    if (i % 2 == 0) halves = deal_groups(known.groups, 2, own.seed);
    const auto [kept, held] = hold_out(halves, i % 2);
    const auto model = train(known.at(kept), own);
    const Dataset other = known.at(held);
    const Donors donors(other, model->predict(other.cases));
    Imputation imputation{model->predict(cases), {}};
    imputation.drawn = imputation.expected;
    for (double& value : imputation.drawn) value += donors.draw(value, random);
    visit(imputation);
  }
}

Pooled pool_imputations(Values estimates, Values variances) {
  const auto count = static_cast<double>(estimates.size());
  const Vector evenly(estimates.size(), 1);
  const auto [mean, deviation] = spread_of(estimates, evenly);
  const double within = spread_of(variances, evenly).mean;
  const double added = (1 + 1 / count) * deviation * deviation * count / (count - 1);
  return {mean, within, added,
          added > 0 ? (count - 1) * std::pow(1 + within / added, 2) : HUGE_VAL};
}

}  // namespace povcast::learn
