#include "scorecard/build/methods.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scorecard/build/poverty_lines.hpp"
#include "scorecard/build/selection.hpp"

namespace povcast::scorecard {
namespace {

using learn::Regression;
using learn::Values;
using learn::Vector;
using Order = std::vector<size_t>;
using Kind = Regression::Kind;

constexpr size_t kSizeStep = 5;
constexpr size_t kLargestSize = 15;
constexpr double kRidge = 1;

learn::Merit merit_for(const Regression& regression) {
  if (regression.kind == Kind::kLogit) return merit_by_c(regression.outcomes, regression.weights);
  return [regression](Values predictions) {
    double loss = 0;
    for (size_t row = 0; row < predictions.size(); ++row) {
      const double error = regression.outcomes[row] - predictions[row];
      const double slope = regression.kind == Kind::kLeastSquares
                               ? error
                               : regression.quantile - static_cast<double>(error < 0);
      loss += regression.weights[row] * slope * error;
    }
    return -loss;
  };
}

struct Predictions {
  Vector training;
  Vector held_out;
};

class Comparison {
 public:
  Comparison(const Survey& survey, const Rows& training, const Rows& held_out)
      : survey_(survey),
        held_out_(held_out),
        candidates_(screen(survey, training)),
        poor_(values_at(survey.lines.front().poor, training)),
        weights_(values_at(survey.weights, training)),
        shortfalls_(survey.log_shortfalls(training)),
        rate_(std::inner_product(poor_.begin(), poor_.end(), weights_.begin(), 0.0) /
              std::accumulate(weights_.begin(), weights_.end(), 0.0)) {}

  std::vector<MethodResult> run() {
    const Order by_welfare = add_stepwise("ols", welfare_model());
    add_stepwise("logit", {Kind::kLogit, poor_, weights_, kRidge});
    add_stepwise("linear-probability", {Kind::kLeastSquares, poor_, weights_, kRidge});
    add_stepwise("quantile", {Kind::kQuantile, shortfalls_, weights_, kRidge, 1 - rate_, 0.1});
    add("variance-ratio", by_variance_ratio(),
        [&](const Order& order) { return predict(order, welfare_model()); });
    add_two_step(by_welfare);
    return std::move(results_);
  }

 private:
  Regression welfare_model() const { return {Kind::kLeastSquares, shortfalls_, weights_, kRidge}; }

  size_t largest_size() const { return std::min(kLargestSize, candidates_.factors.size()); }

  /// The prediction that a share of the training households lie above.
  double cutoff(Values predictions, double share) const {
    return percentile_line(predictions, weights_, 1 - share);
  }

  Order select(const Regression& regression) const {
    learn::Stepwise search(candidates_.factors, regression);
    while (search.taken().size() < largest_size()) {
      search.take(search.try_each(merit_for(regression)).front().factor);
    }
    return search.taken();
  }

  Order by_variance_ratio() const {
    Order order(candidates_.factors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t candidate) {
      return targeting::variance_ratio(candidates_.groupings[candidate].tallies);
    });
    order.resize(largest_size());
    return order;
  }

  Predictions predict(const Order& order, const Regression& regression) const {
    learn::FactorDesign training(poor_.size());
    learn::FactorDesign held_out(held_out_.size());
    for (const size_t candidate : order) {
      training.add(candidates_.factors[candidate]);
      held_out.add(candidates_.groupings[candidate].factor(held_out_));
    }
    const Vector coefficients = learn::fit(training, regression);
    return {training.predict(coefficients), held_out.predict(coefficients)};
  }

  void add(std::string_view method, const Order& order,
           const std::function<Predictions(const Order&)>& model) {
    Order first;
    std::string names;
    for (const size_t candidate : order) {
      names += (first.empty() ? "" : ", ") + candidates_.groupings[candidate].indicator->name;
      first.push_back(candidate);
      if (first.size() % kSizeStep != 0 && first.size() < order.size()) continue;
      const Predictions predictions = model(first);
      const double threshold = cutoff(predictions.training, rate_);
      targeting::Confusion confusion;
      for (size_t i = 0; i < held_out_.size(); ++i) {
        confusion.add(survey_.lines.front().poor[held_out_[i]] > 0,
                      predictions.held_out[i] > threshold, survey_.weights[held_out_[i]]);
      }
      results_.push_back({method, first.size(), names, confusion});
    }
  }

  Order add_stepwise(std::string_view method, const Regression& regression) {
    Order order = select(regression);
    add(method, order, [&](const Order& first) { return predict(first, regression); });
    return order;
  }

  /// Sets aside those who are plainly not poor, and fits again to the rest. Indicators are chosen
  /// for the second step and serve in both, so that the tool asks no more questions than others.
  void add_two_step(const Order& by_welfare) {
    const double kept_share = std::min(2 * rate_, (1 + rate_) / 2);
    Vector kept_weights = weights_;
    const Regression second{Kind::kLeastSquares, shortfalls_, kept_weights, kRidge};
    const auto keep_poorer = [&](Values predictions) {
      const double threshold = cutoff(predictions, kept_share);
      for (size_t i = 0; i < predictions.size(); ++i) {
        kept_weights[i] = predictions[i] >= threshold ? weights_[i] : 0;
      }
      return threshold;
    };
    keep_poorer(predict(by_welfare, welfare_model()).training);
    add("two-step", select(second), [&](const Order& first) {
      const Predictions rough = predict(first, welfare_model());
      const double threshold = keep_poorer(rough.training);
      const auto unless_set_aside = [&](double before, double after) {
        return before >= threshold ? after : -HUGE_VAL;
      };
      Predictions fine = predict(first, second);
      std::ranges::transform(rough.training, fine.training, fine.training.begin(),
                             unless_set_aside);
      std::ranges::transform(rough.held_out, fine.held_out, fine.held_out.begin(),
                             unless_set_aside);
      return fine;
    });
  }

  const Survey& survey_;
  const Rows& held_out_;
  Candidates candidates_;
  Vector poor_;
  Vector weights_;
  Vector shortfalls_;
  double rate_;
  std::vector<MethodResult> results_;
};

}  // namespace

std::vector<MethodResult> compare_methods(const Survey& survey, uint32_t seed) {
  const std::vector<Rows> folds = survey.folds(3, seed);
  std::vector<MethodResult> results = Comparison(survey, rows_outside(folds, 2), folds[2]).run();
  std::ranges::stable_sort(results, std::greater(),
                           [](const MethodResult& result) { return result.confusion.bpac(); });
  return results;
}

}  // namespace povcast::scorecard
