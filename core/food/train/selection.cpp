#include "food/train/selection.hpp"

#include "food/regression.hpp"
#include "learn/elastic_net.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::placeholders::all;

constexpr Index kLagColumns = 2;

/// Whether the lasso, cross-validated over these folds, gives each column a slope.
std::vector<bool> lasso_selects(const MatrixXd& x, const VectorXd& y, const learn::Rows& folds) {
  Table table;
  for (const auto& column : x.colwise()) {
    table.columns.push_back({.name = "", .cells = {column.begin(), column.end()}});
  }
  const learn::Dataset data{
      learn::Cases::of(table), {y.begin(), y.end()}, learn::Vector(y.size(), 1), folds};
  const learn::Settings settings{.learner = learn::Learner::kLasso,
                                 .penalties = 25,
                                 .least_penalty = 0.1,
                                 .free_columns = kLagColumns};
  const learn::LinearModel model = learn::fit_elastic_net(data, settings, folds).model;
  std::vector<bool> is_selected(x.cols());
  for (size_t term = 1; term < model.coefficients.size(); ++term) {
    is_selected[model.encoding.terms()[term].column] = model.coefficients[term] != 0;
  }
  return is_selected;
}

Equation refit(const MatrixXd& x, const VectorXd& y, const std::vector<bool>& is_selected) {
  const Eigen::RowVectorXd means = x.colwise().mean();
  const MatrixXd centred = x.rowwise() - means;
  const VectorXd outcome = y.array() - y.mean();
  std::vector<Index> columns{0, 1};
  for (Index column = kLagColumns; column < x.cols(); ++column) {
    if (!is_selected[column]) continue;
    columns.push_back(column);
    // Rolling means and changes are sums of other candidates, and such a one adds nothing.
    if (!regress(centred(all, columns), outcome).coefficients.allFinite()) columns.pop_back();
  }
  const MatrixXd chosen = centred(all, columns);
  const VectorXd slopes = regress(chosen, outcome).coefficients;
  const VectorXd shapley = (chosen * slopes.asDiagonal()).cwiseAbs().colwise().mean();
  const auto term = [&](Index i) {
    return Term{slopes[i], shapley[i] / shapley.sum(), means[columns[i]]};
  };
  Equation equation{{term(0), term(1)}, {}};
  for (Index i = kLagColumns; i < slopes.size(); ++i) {
    equation.drivers.emplace_back(columns[i] - kLagColumns, term(i));
  }
  return equation;
}

template <typename Value>
Pair push_of(const Selection& selection, Value value_of) {
  Pair push{};
  for (size_t state = 0; state < selection.size(); ++state) {
    for (const auto& [feature, term] : selection[state].drivers) {
      push[state] += term.coefficient * (value_of(feature) - term.mean);
    }
  }
  return push;
}

}  // namespace

Selection select_features(const Features& features, std::span<const Transition> transitions) {
  constexpr uint32_t kFolds = 10;
  MatrixXd x(transitions.size(), kLagColumns + Features::candidates().size());
  MatrixXd y(x.rows(), 2);
  learn::Rows folds;
  uint32_t countries = 0;
  for (Index row = 0; row < x.rows(); ++row) {
    const auto& [country, from, to] = transitions[row];
    if (row > 0 && country != transitions[row - 1].country) ++countries;
    folds.push_back(countries % kFolds);
    x.row(row).head(kLagColumns) = Eigen::RowVector2d::Map(to_states(from->shares).data());
    y.row(row) = Eigen::RowVector2d::Map(to_states(to->shares).data());
    for (Index column = kLagColumns; column < x.cols(); ++column) {
      x(row, column) = features.value(*country, column - kLagColumns, to->month);
    }
  }
  Selection selection;
  for (const int state : {0, 1}) {
    const VectorXd outcome = y.col(state);
    selection[state] = refit(x, outcome, lasso_selects(x, outcome, folds));
  }
  return selection;
}

void set_pushes(const Features& features, const Selection& selection,
                std::span<Country> countries) {
  for (Country& country : countries) {
    for (Round& round : country.rounds) {
      round.push = push_of(
          selection, [&](size_t feature) { return features.value(country, feature, round.month); });
    }
    for (Month month = kFirstMonth; month < kFirstMonth + kMonthsInYear; ++month) {
      country.normal_push[month % kMonthsInYear] = push_of(
          selection, [&](size_t feature) { return features.normal(country, feature, month); });
    }
  }
}

}  // namespace povcast::food
