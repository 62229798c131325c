#include <algorithm>

#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "lab/objectives.hpp"
#include "lab/shape.hpp"
#include "lab/synthetic.hpp"
#include "lab/trial.hpp"

namespace povcast::lab {
namespace {

using targeting::Confusion;

struct Experiment {
  Survey survey;
  std::vector<Line> lines;
  uint32_t seed;
  Pattern pattern;
};

Experiment read_experiment(Request& request) {
  Fields& options = request.options;
  Survey survey = answered_in(read_survey(request), 2);
  std::vector<Line> lines = read_lines(request, survey, survey);
  for (const Line& line : lines) {
    const Vector poor = poverty_status(survey.welfare, line.amounts);
    if (std::ranges::min(poor) < std::ranges::max(poor)) continue;
    throw InputError("line",
                     join({"Every household is on the same side of the line ", in_quotes(line.id),
                           ". Give it in the units of the welfare column, or as a "
                           "percentile such as 25%."}));
  }
  const uint32_t seed = read_seed(options);
  const std::string_view size_column = options.has("sizeColumn") ? options.text("sizeColumn") : "";
  Pattern pattern = hide_incomes(survey, options.text("missing"), size_column, seed);
  return {std::move(survey), std::move(lines), seed, std::move(pattern)};
}

Table shape_table(const std::vector<ShapePoint>& points) {
  return TableBuilder("shape", points)
      .number("at", &ShapePoint::at)
      .number("density", &ShapePoint::density)
      .number("cumulative", &ShapePoint::cumulative)
      .build();
}

Table score_table(const std::vector<Score>& scores) {
  const auto cell = [](double Confusion::* which) {
    return [which](const Score& score) { return score.confusion.*which; };
  };
  const auto youden = [](double (Confusion::*measure)() const) {
    return [measure](const Score& score) { return (score.youden.confusion.*measure)(); };
  };
  return TableBuilder("rows", scores)
      .number("trueRate", &Score::true_rate)
      .number("predictedRate", &Score::predicted_rate)
      .number("accuracy", [](const Score& score) { return score.confusion.total_accuracy(); })
      .number("auc", &Score::auc)
      .number("adjustedRate", &Score::adjusted_rate)
      .number("truePositives", cell(&Confusion::included))
      .number("falseNegatives", cell(&Confusion::missed))
      .number("falsePositives", cell(&Confusion::leaked))
      .number("trueNegatives", cell(&Confusion::excluded))
      .number("effectiveSize", &Score::effective_size)
      .number("youdenCut", [](const Score& score) { return score.youden.cut; })
      .number("youdenRate", youden(&Confusion::predicted_rate))
      .number("youdenSensitivity", youden(&Confusion::poverty_accuracy))
      .number("youdenFalsePositiveRate", youden(&Confusion::false_positive_rate))
      .build();
}

Table roc_table(const std::vector<Operating>& points) {
  const auto of = [](double (Confusion::*measure)() const) {
    return [measure](const Operating& point) { return (point.confusion.*measure)(); };
  };
  return TableBuilder("roc", points)
      .number("cut", &Operating::cut)
      .number("predictedRate", of(&Confusion::predicted_rate))
      .number("sensitivity", of(&Confusion::poverty_accuracy))
      .number("falsePositiveRate", of(&Confusion::false_positive_rate))
      .build();
}

void add_curves(Reply& reply, const Survey& survey, const Predictions& predictions, Values line) {
  const Axis axis = predictions.is_binary ? Axis{0, 1} : welfare_axis(survey);
  const Vector weights = learn::picked(survey.weights, predictions.rows);
  reply.add(shape_table(shape_of(predictions.values, weights, axis)));
  if (predictions.is_binary) reply.add(roc_table(roc_curve(survey, predictions, line)));
}

/// Each series' mean predicted rate, and its mean rank by the size of the difference.
Table average_table(const Table& trials, const Column& ranks) {
  struct Sums {
    double count = 0;
    double rate = 0;
    double rank = 0;
  };
  const Column& series = trials["series"];
  std::vector<Sums> sums(series.levels.size());
  for (size_t row = 0; row < trials.rows(); ++row) {
    Sums& own = sums.at(static_cast<size_t>(series[row]));
    own = {own.count + 1, own.rate + trials["predictedRate"][row], own.rank + ranks[row]};
  }
  return TableBuilder("averages", sums)
      .number("predictedRate", [](const Sums& own) { return own.rate / own.count; })
      .number("differenceRank", [](const Sums& own) { return own.rank / own.count; })
      .build();
}

}  // namespace

Reply answer_synthetic(Request& request) {
  const int households = whole_or(request.options, "households", 7062, 100, 1'000'000);
  return Reply().add(synthetic_survey(households, read_seed(request.options)));
}

Reply answer_patterns(Request& request) {
  const auto [survey, lines, seed, pattern] = read_experiment(request);
  const Vector weights = learn::picked(survey.weights, pattern.observed);
  json::array rates;
  for (const Line& line : lines) {
    const Vector poor = poverty_status(survey.welfare, line.amounts);
    rates.emplace_back(weighted_mean(learn::picked(poor, pattern.observed), weights));
  }
  const Vector logs = learn::picked(log_welfare(survey), pattern.observed);
  return Reply{{{"rule", pattern.rule},
                {"observed", pattern.observed.size()},
                {"hidden", pattern.hidden.size()},
                {"observedRates", std::move(rates)}}}
      .add(shape_table(shape_of(logs, weights, welfare_axis(survey))));
}

Reply answer_trial(Request& request) {
  Fields& options = request.options;
  const auto [survey, lines, seed, pattern] = read_experiment(request);
  const StudyModel model = study_model(options.text("model"), seed);
  const bool is_in_sample = options.flag("inSample");
  std::vector<Score> scores;
  Predictions predictions{};
  for (const Line& line : lines) {
    if (model.is_binary || scores.empty()) {
      predictions = predict_trial(survey, pattern, model, line.amounts, is_in_sample);
    }
    scores.push_back(score_trial(survey, predictions, line.amounts));
  }
  Reply reply;
  if (options.flag("curves")) add_curves(reply, survey, predictions, lines.back().amounts);
  Table table = score_table(scores);
  Column& amounts = table.add("line", Column::Kind::kNumber, lines.size());
  std::ranges::transform(lines, amounts.cells.begin(), &Line::amount);
  return reply.add(std::move(table));
}

Reply answer_rank(Request& request) {
  const auto weight = [&](const char* key, double usual) {
    return check_between(key, request.options.number(key, usual), 0, 100);
  };
  const double positive = weight("positiveWeight", Outcome{}.positive_weight);
  const double negative = weight("negativeWeight", Outcome{}.negative_weight);
  const Table& trials = table_named(request.tables, "trials");
  std::vector<Outcome> outcomes;
  for (size_t row = 0; row < trials.rows(); ++row) {
    const auto cell = [&](const char* name) { return trials[name][row]; };
    outcomes.push_back({{cell("truePositives"), cell("falseNegatives"), cell("falsePositives"),
                         cell("trueNegatives")},
                        cell("effectiveSize"),
                        cell("trueRate") - cell("predictedRate"),
                        positive,
                        negative});
  }
  Table values{"values"};
  Table ranks{"ranks"};
  for (const Objective& objective : objectives()) {
    Vector& cells = values.add(objective.name, Column::Kind::kNumber, outcomes.size()).cells;
    std::ranges::transform(outcomes, cells.begin(), objective.value);
    ranks.add(objective.name, Column::Kind::kNumber, 0).cells =
        ranks_within(cells, trials["group"].cells, objective.is_maximised);
  }
  return Reply().add(average_table(trials, ranks["difference"])).add(values).add(ranks);
}

}  // namespace povcast::lab
