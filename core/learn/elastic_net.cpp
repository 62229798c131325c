#include "learn/elastic_net.hpp"

#include <algorithm>
#include <cmath>

#include "learn/penalty_path.hpp"

namespace povcast::learn {
namespace {

/// glmnet's default is enough to compare penalties. Only the chosen fit is polished.
constexpr double kPathTolerance = 1e-7;
constexpr double kFinalTolerance = 1e-14;

Vector penalties_for(PenaltyPath& whole, const Settings& settings, bool is_wide) {
  constexpr double kProhibitive = 1e30;
  whole.move_to(kProhibitive, kPathTolerance);
  // Just above the emptying penalty, so that rounding lets no term in.
  const double largest = whole.descent().emptying_penalty() * (1 + 1e-3);
  const double usual = is_wide ? 1e-2 : 1e-4;
  const double least = settings.least_penalty > 0 ? settings.least_penalty : usual;
  Vector penalties(settings.penalties);
  for (int i = 0; i < settings.penalties; ++i) {
    penalties[i] = largest * std::pow(least, i / (settings.penalties - 1.0));
  }
  return penalties;
}

Vector held_out_losses(const Penalised& problem, Values penalties, const Rows& folds) {
  Vector losses(penalties.size());
  const uint32_t last = std::ranges::max(folds);
  for (uint32_t fold = 0; fold <= last; ++fold) {
    Vector held(folds.size());
    for (size_t row = 0; row < held.size(); ++row) {
      held[row] = folds[row] == fold ? problem.weights[row] : 0;
    }
    const auto path = PenaltyPath::start(problem, std::move(held));
    for (size_t i = 0; i < penalties.size(); ++i) {
      path->move_to(penalties[i], kPathTolerance);
      losses[i] += path->held_out_loss() / static_cast<double>(folds.size());
    }
  }
  return losses;
}

}  // namespace

ElasticNet fit_elastic_net(const Dataset& data, const Settings& settings, Rows folds) {
  Encoding encoding(data.cases);
  const MixedDesign design = encoding.design(data.cases);
  const Vector weights = data.unit_weights();
  const double mixing = settings.learner == Learner::kElasticNet ? settings.mixing : 1;
  Penalised problem{design, data.outcomes,       weights, data.is_binary, mixing,
                    {},     design.gram(weights)};
  for (const Term& term : encoding.terms()) {
    problem.is_free.push_back(static_cast<int>(term.column) < settings.free_columns);
  }

  const auto whole = PenaltyPath::start(problem, Vector(data.size()));
  double penalty = settings.penalty;
  Vector penalties;
  Vector losses;
  if (penalty == 0) {
    penalties = penalties_for(*whole, settings, design.width() > data.size());
    std::vector<Vector> fits;
    while (fits.size() < penalties.size() && (fits.size() < 5 || !whole->has_levelled())) {
      whole->move_to(penalties[fits.size()], kPathTolerance);
      fits.push_back(whole->descent().coefficients());
    }
    penalties.resize(fits.size());
    if (folds.empty()) folds = deal_groups(data.groups, settings.folds, settings.seed);
    losses = held_out_losses(problem, penalties, folds);
    const auto best = std::ranges::min_element(losses) - losses.begin();
    penalty = penalties[best];
    whole->restart(fits[best]);
  }
  whole->move_to(penalty, kFinalTolerance);

  Vector coefficients = whole->descent().coefficients();
  if (settings.learner == Learner::kPostLasso) {
    std::vector<bool> selected(coefficients.size(), true);
    for (size_t i = 1; i < selected.size(); ++i) selected[i] = coefficients[i] != 0;
    coefficients = regress(design, data, std::move(selected));
  }
  return {{std::move(encoding), std::move(coefficients), data.is_binary},
          penalty,
          std::move(penalties),
          std::move(losses)};
}

}  // namespace povcast::learn
