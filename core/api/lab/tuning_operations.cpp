#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "lab/tuning.hpp"
#include "learn/validation.hpp"

namespace povcast::lab {
namespace {

using learn::Settings;

struct Grid {
  StudyModel model;
  std::vector<Settings> candidates;
};

Grid read_grid(Fields& options) {
  constexpr std::array<std::string_view, 2> kNames{"quick", "full"};
  const StudyModel model = study_model(options.text("model"), read_seed(options));
  return {model, grid_for(model, options.whole("predictors", 1, 100'000),
                          options.choice<size_t>("grid", kNames) == 1)};
}

json::object varied_settings(const Settings& settings) {
  if (settings.learner == learn::Learner::kForest) {
    return {{"trees", settings.trees},
            {"tries", settings.tries},
            {"depth", settings.depth},
            {"leaf", settings.leaf}};
  }
  if (settings.learner == learn::Learner::kElasticNet) {
    return {
        {"mixing", settings.mixing}, {"penalties", settings.penalties}, {"folds", settings.folds}};
  }
  return {{"firstLayer", settings.first_layer},
          {"secondLayer", settings.second_layer},
          {"rate", settings.rate},
          {"batch", settings.batch},
          {"epochs", settings.epochs}};
}

}  // namespace

Reply answer_grid_parts(Request& request) {
  return {{{"parts", shared_fits(read_grid(request.options).candidates).size()}}};
}

Reply answer_grid_part(Request& request) {
  const auto [model, candidates] = read_grid(request.options);
  const std::vector<Rows> parts = shared_fits(candidates);
  const Rows& part = parts[request.options.whole("part", 0, static_cast<int>(parts.size()) - 1)];
  const Survey survey = answered_in(read_survey(request), 4);
  std::vector<Vector> amounts;
  for (Line& line : read_lines(request, survey, survey)) amounts.push_back(std::move(line.amounts));
  const auto scores = score_grid(survey, learn::picked(candidates, part), model.is_binary, amounts);

  struct Row {
    double line;
    uint32_t candidate;
    GridScore score;
  };
  std::vector<Row> rows;
  for (size_t line = 0; line < scores.size(); ++line) {
    for (size_t i = 0; i < part.size(); ++i) {
      rows.push_back({static_cast<double>(line), part[i], scores[line][i]});
    }
  }
  return Reply().add(TableBuilder("rows", rows)
                         .number("line", &Row::line)
                         .number("candidate", &Row::candidate)
                         .number("first", [](const Row& row) { return row.score.first; })
                         .number("second", [](const Row& row) { return row.score.second; })
                         .build());
}

Reply answer_grid_summary(Request& request) {
  const std::vector<Settings> candidates = read_grid(request.options).candidates;
  const Table& table = table_named(request.tables, "scores");
  std::vector<GridScore> scores(candidates.size());
  for (size_t row = 0; row < table.rows(); ++row) {
    scores.at(static_cast<size_t>(table["candidate"][row])) = {table["first"][row],
                                                               table["second"][row]};
  }
  const GridSummary summary = summarise_grid(scores);
  return Reply{
      {{"candidates", candidates.size()}, {"best", varied_settings(candidates[summary.best])}}}
      .number("heldOut", summary.held_out)
      .number("max", summary.most)
      .number("mean", summary.spread.mean)
      .number("deviation", summary.spread.deviation);
}

}  // namespace povcast::lab
