#include <algorithm>
#include <cmath>

#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "base/error.hpp"
#include "lab/completion.hpp"
#include "learn/validation.hpp"

namespace povcast::lab {
namespace {

constexpr size_t kFewestAnswers = 50;

Range range_of(const learn::Pooled& rate) {
  return rate_range({rate.estimate, rate.sampling_variance + rate.model_variance}, rate.freedom);
}

Table shift_table(const std::vector<ShiftedRate>& rates) {
  return TableBuilder("sensitivity", rates)
      .number("shift", &ShiftedRate::shift)
      .number("rate", [](const ShiftedRate& row) { return row.pooled.estimate; })
      .number("low", [](const ShiftedRate& row) { return range_of(row.pooled).low; })
      .number("high", [](const ShiftedRate& row) { return range_of(row.pooled).high; })
      .build();
}

/// A row for each of the file's. Those without a weight or a line stay empty.
Table completed_table(const Completion& completion, const Survey& target, size_t first,
                      size_t end) {
  Table table{"completed"};
  for (const auto& [name, values] :
       {std::pair{"welfare", &completion.welfare}, std::pair{"chance", &completion.chances}}) {
    Vector cells(end - first, kMissing);
    for (size_t i = 0; i < target.size(); ++i) cells[target.cases.rows[i] - first] = (*values)[i];
    table.columns.push_back({name, Column::Kind::kNumber, std::move(cells)});
  }
  return table;
}

/// The positions of the households in the table's rows from `first` up to `end`.
Rows positions_between(const Survey& survey, size_t first, size_t end) {
  Rows positions = learn::first_rows(survey.size());
  std::erase_if(positions, [&](uint32_t i) {
    return survey.cases.rows[i] < first || survey.cases.rows[i] >= end;
  });
  return positions;
}

}  // namespace

Reply answer_impute(Request& request) {
  Fields& options = request.options;
  const Survey all = read_survey(request);
  const size_t end = table_named(request.tables, "households").rows();
  // A second survey follows the first in the same tables.
  const auto first = static_cast<size_t>(whole_or(options, "ontoRow", 0, 1, static_cast<int>(end)));
  const Survey source = answered_in(all, kFewestAnswers);
  const Rows positions = positions_between(all, first, end);
  if (positions.empty()) {
    throw InputError("onto", "No household in the second file has a weight and a line.");
  }
  const Survey target = all.at(positions);
  const Line line = read_lines(request, all, source).front();
  const learn::Settings settings = read_settings(options.object("settings"), read_seed(options));
  const int imputations = whole_or(options, "imputations", 20, 10, 1000);
  const Vector source_lines = learn::picked(line.amounts, all.answered());
  const Completion completion = complete(
      source, source_lines, target, learn::picked(line.amounts, positions), settings, imputations);

  const learn::Pooled& rate = std::ranges::find(completion.rates, 0.0, &ShiftedRate::shift)->pooled;
  const Vector observed = poverty_status(source.welfare, source_lines);
  Reply reply;
  reply.number("rate", rate.estimate)
      .number("low", range_of(rate).low)
      .number("high", range_of(rate).high)
      .number("observedRate", weighted_mean(observed, source.weights))
      .number("plainRate", completion.plain_rate)
      .number("samplingError", std::sqrt(rate.sampling_variance))
      .number("modelError", std::sqrt(rate.model_variance))
      .number("line", line.amount);
  reply.fields["households"] = target.size();
  reply.fields["answered"] = source.size();
  reply.fields["imputed"] = target.size() - target.answered().size();
  reply.fields["dropped"] = end - all.size();
  reply.fields["imputations"] = imputations;
  reply.add(shift_table(completion.rates)).add(completed_table(completion, target, first, end));
  return reply;
}

Reply answer_importance(Request& request) {
  const Survey survey = answered_in(read_survey(request), kFewestAnswers);
  const uint32_t seed = read_seed(request.options);
  const learn::Settings settings = read_settings(request.options.object("settings"), seed);
  const learn::Dataset data = dataset_of(survey, log_welfare(survey), false);
  const Vector rises = permutation_importance(data, {&settings, 1}, {5, seed});
  const double variance = std::pow(learn::spread_of(data.outcomes, data.weights).deviation, 2);
  Rows order = learn::first_rows(rises.size());
  std::ranges::stable_sort(order, std::greater(), [&](uint32_t column) { return rises[column]; });
  return Reply().add(
      TableBuilder("rows", order)
          .text("column",
                [&](uint32_t i) -> std::string_view { return data.cases.columns[i]->name; })
          .number("importance", [&](uint32_t i) { return rises[i] / variance; })
          .build());
}

}  // namespace povcast::lab
