#include <algorithm>
#include <array>

#include "api/scorecard/common.hpp"
#include "api/scorecard/operations.hpp"
#include "api/scorecard/survey_request.hpp"
#include "base/error.hpp"
#include "scorecard/build/builder.hpp"
#include "scorecard/build/methods.hpp"
#include "scorecard/card_format.hpp"
#include "scorecard/sampling.hpp"

namespace povcast::scorecard {
namespace {

BuildOptions read_options(Fields& fields, const SurveyRequest& given) {
  constexpr std::array<std::string_view, 2> kSplits{"all", "thirds"};
  BuildOptions options;
  options.selection = {static_cast<size_t>(whole_or(fields, "questions", 10, 1, 30)), given.pinned};
  if (given.pinned.size() > options.selection.questions) {
    throw InputError("pin", "More columns are pinned than the card has questions.");
  }
  if (fields.has("split")) options.split = fields.choice<Split>("split", kSplits);
  options.bootstraps = whole_or(fields, "bootstraps", 1000, 0, 10'000);
  if (options.bootstraps > 0 && options.bootstraps < 100) {
    throw InputError("bootstraps", "Give at least 100 bootstraps, or 0 to skip validation.");
  }
  options.seed = read_seed(fields);
  return options;
}

Reply describe(const SurveyRequest& given) {
  return Reply{{{"households", given.survey.welfare.size()},
                {"clusters", given.survey.cluster_count},
                {"dropped", given.dropped}}}
      .add(TableBuilder("leftOut", given.left_out)
               .text("column", &LeftOut::column)
               .text("reason", &LeftOut::reason)
               .flag("canKeep", &LeftOut::can_keep)
               .build());
}

Table screening_table(const Survey& survey) {
  const std::vector<Grouping> groupings = screen(survey, survey.all_rows()).groupings;
  return TableBuilder("screening", groupings)
      .text("column", [](const Grouping& row) -> std::string_view { return row.indicator->name; })
      .number("uncertainty",
              [](const Grouping& row) { return targeting::uncertainty_coefficient(row.tallies); })
      .flag("isNumber", [](const Grouping& row) { return row.indicator->is_number(); })
      .build();
}

Table step_table(const std::vector<Contender>& contenders) {
  return TableBuilder("steps", contenders)
      .number("step", [](const Contender& row) { return static_cast<double>(row.step); })
      .text("column", [](const Contender& row) -> std::string_view { return row.indicator->name; })
      .number("c", &Contender::c)
      .flag("isTaken", &Contender::is_taken)
      .build();
}

Table validation_table(const Survey& survey, const std::vector<Validation>& rows) {
  const auto line = [&](const Validation& row) -> const PovertyLine& {
    return survey.lines[&row - rows.data()];
  };
  const auto margin_for = [](double size) {
    return [size](const Validation& row) {
      const Precision& precision = row.precision;
      return z_for(0.9) * std::hypot(rate_error(row.true_rate, size, precision.variance_factor),
                                     precision.card_error);
    };
  };
  return TableBuilder("validation", rows)
      .text("line", [&](const Validation& row) -> std::string_view { return line(row).id; })
      .number("amount",
              [&](const Validation& row) {
                const auto [lowest, highest] = std::ranges::minmax(line(row).amounts);
                return lowest == highest ? lowest : kMissing;
              })
      .number("trueRate", &Validation::true_rate)
      .number("estimatedRate", &Validation::estimated_rate)
      .number("auc", &Validation::auc)
      .number("bias", [](const Validation& row) { return row.precision.bias; })
      .number("biasLow", &Validation::bias_low)
      .number("biasHigh", &Validation::bias_high)
      .number("alpha",
              [](const Validation& row) { return std::sqrt(row.precision.variance_factor); })
      .number("margin256", margin_for(256))
      .number("margin1024", margin_for(1024))
      .number("margin16384", margin_for(16384))
      .build();
}

}  // namespace

Reply answer_build_card(Request& request) {
  const SurveyRequest given = read_survey(request);
  const BuiltCard built = build_card(given.survey, read_options(request.options, given));
  Reply reply = describe(given);
  reply.fields["card"] =
      write_card(built.card, request.options.text("id"), request.options.text("name"));
  std::span<const targeting::Tally> tallies;
  if (!built.validations.empty()) tallies = built.validations.front().tallies;
  return reply.add(screening_table(given.survey))
      .add(step_table(built.selection.contenders))
      .add(validation_table(given.survey, built.validations))
      .add(tally_table(tallies));
}

Reply answer_compare_methods(Request& request) {
  const SurveyRequest given = read_survey(request);
  const std::vector<MethodResult> results =
      compare_methods(given.survey, read_seed(request.options));
  Table table = TableBuilder("rows", results)
                    .text("method", &MethodResult::method)
                    .number("size", [](const auto& row) { return static_cast<double>(row.size); })
                    .text("indicators", &MethodResult::indicators)
                    .build();
  std::vector<targeting::Confusion> confusions(results.size());
  std::ranges::transform(results, confusions.begin(), &MethodResult::confusion);
  add_criteria(table, confusions);
  return describe(given).add(std::move(table));
}

}  // namespace povcast::scorecard
