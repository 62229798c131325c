#include "api/food/operations.hpp"
#include "api/food/options.hpp"
#include "api/food/query.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "food/belief.hpp"
#include "food/persistence.hpp"

namespace povcast::food {
namespace {

Table residual_table(const std::vector<Transition>& transitions, const Var& var) {
  const auto residual = [&](Eigen::Index state) {
    return [&, state](const Transition& each) {
      return var.residuals(&each - transitions.data(), state);
    };
  };
  return TableBuilder("residuals", transitions)
      .text("code", [](const Transition& each) -> std::string_view { return each.country->code; })
      .text("month", [](const Transition& each) { return month_text(each.to->month); })
      .number("low", residual(0))
      .number("high", residual(1))
      .build();
}

Table bar_table(const Var& var) {
  struct Row {
    std::string_view state;
    HistogramBar bar;
    double excess_kurtosis;
  };
  std::vector<Row> rows;
  for (const int state : {0, 1}) {
    const Shape shape =
        shape_of({var.residuals.col(state).begin(), var.residuals.col(state).end()});
    for (const HistogramBar& bar : shape.bars) {
      rows.push_back({kStateNames[state], bar, shape.excess_kurtosis});
    }
  }
  return TableBuilder("bars", rows)
      .text("state", &Row::state)
      .number("from", [](const Row& row) { return row.bar.from; })
      .number("to", [](const Row& row) { return row.bar.to; })
      .number("density", [](const Row& row) { return row.bar.density; })
      .number("normal", [](const Row& row) { return row.bar.normal; })
      .number("excessKurtosis", &Row::excess_kurtosis)
      .build();
}

Table density_table(const std::vector<Belief>& beliefs) {
  struct Row {
    const Belief* belief;
    double value;
  };
  std::vector<Row> rows;
  for (const Belief& belief : beliefs) {
    for (const double value : belief.values_to_draw()) rows.push_back({&belief, value});
  }
  const auto density = [](Normal Belief::* curve) {
    return [curve](const Row& row) { return density_at(row.belief->*curve, row.value); };
  };
  return TableBuilder("densities", rows)
      .text("state", [](const Row& row) { return row.belief->state; })
      .text("term", [](const Row& row) { return row.belief->term; })
      .number("value", &Row::value)
      .number("prior", density(&Belief::prior))
      .number("data", density(&Belief::data))
      .number("posterior", density(&Belief::posterior))
      .build();
}

}  // namespace

Reply answer_transform(Request& request) {
  Shares shares;
  Pair states;
  if (request.options.has("states")) {
    const std::vector<double> given = request.options.numbers("states");
    if (given.size() != 2) throw InputError("states", "Give two states: low, then high.");
    states = {check_between("states", given[0], -50, 50),
              check_between("states", given[1], -50, 50)};
    shares = from_states(states);
  } else {
    shares = checked_shares(request.options.numbers("shares"));
    states = to_states(shares);
  }
  return {{{"shares", json::array(shares.begin(), shares.end())},
           {"states", json::array(states.begin(), states.end())}}};
}

Reply answer_persistence(Request& request) {
  const Query query(request);
  std::vector<Persistence> rows;
  for (const Country& country : query.countries()) {
    for (const Persistence& row : persistence_of(query.model().series, country))
      rows.push_back(row);
  }
  return query.reply().add(
      TableBuilder("rows", rows)
          .text("code", &Persistence::code)
          .text("variable", &Persistence::variable)
          .number("rounds", &Persistence::rounds)
          .number("slope", [](const Persistence& row) { return row.slope.value; })
          .number("slopeP", [](const Persistence& row) { return row.slope.p; })
          .number("dickeyFuller", [](const Persistence& row) { return row.unit_root.value; })
          .number("dickeyFullerP", [](const Persistence& row) { return row.unit_root.p; })
          .build());
}

Reply answer_drivers(Request& request) {
  const Query query(request);
  const auto transitions = panel_transitions(query.model().series, query.model().countries);
  const Var var = fit_var(transitions);
  return query.reply()
      .add(query.trained().table("features", "rows"))
      .add(query.trained().table("importance", "importance"))
      .add(residual_table(transitions, var))
      .add(bar_table(var));
}

Reply answer_coefficients(Request& request) {
  const Query query(request);
  Options options{.method = Method::kCountry};
  read_method(request.options, options);
  if (options.method == Method::kDefault) {
    throw InputError("model", "Only the models paper and country have these coefficients.");
  }
  const std::vector<Belief> beliefs =
      beliefs_of(options.method == Method::kCountry
                     ? own_transitions(query.country())
                     : panel_transitions(query.model().series, query.model().countries),
                 options.prior);
  return query.reply()
      .add(
          TableBuilder("rows", beliefs)
              .text("state", &Belief::state)
              .text("term", &Belief::term)
              .number("prior", [](const Belief& each) { return each.prior.mean; })
              .number("priorError", [](const Belief& each) { return each.prior.deviation; })
              .number("data", [](const Belief& each) { return each.data.mean; })
              .number("dataError", [](const Belief& each) { return each.data.deviation; })
              .number("posterior", [](const Belief& each) { return each.posterior.mean; })
              .number("posteriorError", [](const Belief& each) { return each.posterior.deviation; })
              .build())
      .add(density_table(beliefs));
}

}  // namespace povcast::food
