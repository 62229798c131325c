#include <algorithm>
#include <cmath>

#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "learn/elastic_net.hpp"
#include "learn/forest.hpp"
#include "learn/validation.hpp"

namespace povcast::lab {
namespace {

using learn::Learner;

Table column_table(const char* table, const char* column, Vector cells) {
  return {table, {{column, Column::Kind::kNumber, std::move(cells)}}};
}

void check_cells(const Table& table, size_t rows) {
  for (const Column& column : table.columns) {
    const bool is_text = column.kind == Column::Kind::kText;
    const double most = is_text ? static_cast<double>(column.levels.size()) - 1 : 1e100;
    const double least = is_text ? 0 : -1e100;
    const auto is_bad = [&](double cell) { return cell < least || cell > most; };
    if (column.cells.size() != rows || std::ranges::any_of(column.cells, is_bad)) {
      throw InputError(column.name, join({"The column ", in_quotes(column.name),
                                          " must have a finite value or NaN for each row."}));
    }
  }
}

learn::Dataset read_dataset(Request& request, const Rows& rows) {
  const Table& cases = table_named(request.tables, "cases");
  const Table& predictors = table_named(request.tables, "predictors");
  if (predictors.columns.empty()) throw InputError("predictors", "Give at least one predictor.");
  check_cells(cases, cases.rows());
  check_cells(predictors, cases.rows());
  const Column* weights = optional_column(cases, "weights");
  learn::Dataset data{
      {learn::Cases::of(predictors).columns, rows},
      learn::picked(cases["outcome"].cells, rows),
      weights == nullptr ? Vector(rows.size(), 1) : learn::picked(weights->cells, rows),
      numbered(optional_column(cases, "groups"), rows),
      request.options.flag("binary")};
  if (!std::ranges::all_of(data.weights, [](double weight) { return weight > 0; })) {
    throw InputError("weights", "Each row with an outcome needs a weight above zero.");
  }
  const auto is_class = [](double outcome) { return outcome == 0 || outcome == 1; };
  if (data.is_binary && !std::ranges::all_of(data.outcomes, is_class)) {
    throw InputError("outcome", "A binary outcome must be 0 or 1, or NaN where it is unknown.");
  }
  learn::check_trainable(data);
  return data;
}

Table coefficient_table(const learn::LinearModel& model, const learn::Cases& cases) {
  using learn::Term;
  const std::vector<Term>& terms = model.encoding.terms();
  const Vector values = model.natural_coefficients();
  return TableBuilder("coefficients", terms)
      .text("column",
            [&](const Term& term) -> std::string_view {
              if (term.kind == Term::Kind::kIntercept) return "(intercept)";
              return cases.columns[term.column]->name;
            })
      .text("level",
            [&](const Term& term) -> std::string_view {
              if (term.kind == Term::Kind::kLevel)
                return cases.columns[term.column]->levels[term.level];
              return term.kind == Term::Kind::kBlank ? "(blank)" : "";
            })
      .number("value", [&](const Term& term) { return values[&term - terms.data()]; })
      .build();
}

/// Fits the model, and adds to the reply what is particular to its kind.
std::unique_ptr<learn::Model> fit(const learn::Dataset& data, const learn::Settings& settings,
                                  bool wants_out_of_bag, Reply& reply) {
  if (settings.learner == Learner::kLinear) {
    auto model = std::make_unique<learn::LinearModel>(learn::fit_linear(data));
    reply.add(coefficient_table(*model, data.cases));
    return model;
  }
  if (settings.learner <= Learner::kElasticNet) {
    learn::ElasticNet net = learn::fit_elastic_net(data, settings);
    Table path = column_table("path", "penalty", net.penalties);
    path.columns.push_back({"loss", Column::Kind::kNumber, net.losses});
    reply.number("penalty", net.penalty).add(path).add(coefficient_table(net.model, data.cases));
    return std::make_unique<learn::LinearModel>(std::move(net.model));
  }
  if (!wants_out_of_bag || settings.learner > Learner::kConditionalForest) {
    return learn::train(data, settings);
  }
  auto forest = std::make_unique<learn::Ensemble>(learn::grow_forest(data, settings));
  reply.number("outOfBagError", mean_squared_error(data, out_of_bag(*forest, data, settings)));
  return forest;
}

}  // namespace

Reply answer_learn(Request& request) {
  Fields& options = request.options;
  const Vector& outcomes = table_named(request.tables, "cases")["outcome"].cells;
  Rows is_unknown(outcomes.size());
  for (size_t row = 0; row < outcomes.size(); ++row)
    is_unknown[row] = is_known(outcomes[row]) ? 0 : 1;
  const auto [known, unknown] = learn::hold_out(is_unknown, 1);
  const learn::Dataset data = read_dataset(request, known);
  const learn::Folding folding{static_cast<size_t>(whole_or(options, "folds", 5, 2, 100)),
                               read_seed(options)};
  std::vector<learn::Settings> candidates;
  for (const Fields& fields : options.objects("settings")) {
    candidates.push_back(read_settings(fields, folding.seed));
  }
  if (candidates.empty()) candidates.push_back({.seed = folding.seed});

  Reply reply;
  const learn::Search search = search_grid(data, candidates, folding);
  reply.number("best", static_cast<double>(search.best));
  const auto model = fit(data, candidates[search.best], options.flag("outOfBag"), reply);
  Vector predictions(outcomes.size(), kMissing);
  const auto place = [&](const Rows& rows, Values values) {
    for (size_t i = 0; i < rows.size(); ++i) predictions[rows[i]] = values[i];
  };
  place(unknown, model->predict({data.cases.columns, unknown}));
  if (options.flag("crossValidate")) place(known, cross_predict(data, candidates, folding));
  if (options.flag("importance")) {
    reply.add(
        column_table("importance", "rise", permutation_importance(data, candidates, folding)));
  }
  reply.add(column_table("errors", "error", search.errors));
  reply.add(column_table("predictions", "value", std::move(predictions)));
  return reply;
}

}  // namespace povcast::lab
