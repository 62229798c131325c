#include "food/var.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "food/regression.hpp"

namespace povcast::food {

using Eigen::Index;
using Eigen::MatrixXd;

std::vector<Transition> transitions_of(const Country& country) {
  std::vector<Transition> transitions;
  const std::vector<Round>& rounds = country.rounds;
  for (size_t i = 1; i < rounds.size(); ++i) {
    if (rounds[i].month - rounds[i - 1].month > kMonthsInYear) continue;
    transitions.push_back({&country, &rounds[i - 1], &rounds[i]});
  }
  return transitions;
}

std::vector<Transition> panel_transitions(Series series, std::span<const Country> countries) {
  std::vector<Transition> transitions;
  for (const Country& country : countries) {
    if (series == Series::kFewsnet && !is_in_paper(country.code)) continue;
    for (const Transition& each : transitions_of(country)) transitions.push_back(each);
  }
  return transitions;
}

std::vector<Transition> own_transitions(const Country& country) {
  std::vector<Transition> transitions = transitions_of(country);
  if (transitions.size() + 1 >= kFewestRoundsAlone) return transitions;
  throw InputError(
      "model",
      join({"The series for ", country.name, " is too short for the single-country model: it has ",
            std::to_string(transitions.size()), " of the ", std::to_string(kFewestRoundsAlone - 1),
            " pairs of rounds, at most a year apart, that it needs. Use a pooled model."}));
}

double Var::standard_error(Index term, Index state) const {
  return std::sqrt(uncertainty(term, term) * errors(state, state));
}

Var fit_var(std::span<const Transition> transitions, const ExpertPrior& prior) {
  const Index rows = std::ssize(transitions);
  // The last two rows are the prior, as dummy observations (Banbura and others, 2008).
  MatrixXd x = MatrixXd::Zero(rows + 2, 3);
  MatrixXd y = MatrixXd::Zero(rows + 2, 2);
  for (Index row = 0; row < rows; ++row) {
    const Round& to = *transitions[row].to;
    const Pair last = to_states(transitions[row].from->shares);
    const Pair next = to_states(to.shares);
    x.row(row) << last[0], last[1], 1;
    y.row(row) << next[0] - to.push[0], next[1] - to.push[1];
  }
  const Regression alone = regress(x.topRows(rows), y.topRows(rows));
  const double error_size = std::sqrt((alone.error_variance(0) + alone.error_variance(1)) / 2);
  for (Index state = 0; state < 2; ++state) {
    x(rows + state, state) = error_size / prior.deviation();
    y(rows + state, state) = x(rows + state, state) * prior.persistence;
  }
  const Regression fit = regress(x, y);
  const MatrixXd residuals = fit.residuals.topRows(rows);
  const MatrixXd errors = residuals.transpose().lazyProduct(residuals) / alone.freedom();
  if (!lower_root(errors).allFinite()) {
    throw InputError("model",
                     "The shares move too little to fit the paper's model. Use the default model.");
  }
  return {fit.coefficients, fit.inverse_gram, errors, residuals};
}

}  // namespace povcast::food
