#include <algorithm>

#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "scorecard/build/exclusions.hpp"

namespace povcast::lab {
namespace {

/// The card builder's rules decide what is an identifier or gives the outcome away. They judge by
/// poverty status, so they are asked at three lines.
std::vector<scorecard::Survey> at_quartiles(const Survey& survey) {
  std::vector<scorecard::Survey> surveys(3);
  const Vector weights = dataset_of(survey, {}, false).unit_weights();
  double share = 0;
  for (scorecard::Survey& each : surveys) {
    share += 0.25;
    each.welfare = survey.welfare;
    each.weights = weights;
    each.lines.emplace_back().poor =
        poverty_status(survey.welfare, Vector(survey.size(), percentile_of(survey, share)));
  }
  return surveys;
}

struct Verdict {
  std::string_view column;
  std::string_view reason;
  bool can_keep;
};

Verdict judge(const Column& column, const scorecard::Rows& rows,
              std::span<const scorecard::Survey> surveys) {
  constexpr size_t kMostLevels = 1000;
  scorecard::Indicator indicator = scorecard::indicator_from(column, rows);
  std::string_view reason = scorecard::why_unusable(indicator);
  // Blanks are no obstacle to the learners.
  std::ranges::replace(indicator.codes, scorecard::Indicator::kBlank, 0);
  for (const scorecard::Survey& survey : surveys) {
    if (reason.empty()) reason = scorecard::why_suspect(indicator, survey);
  }
  return {column.name, reason, indicator.distinct() > 1 && indicator.texts.size() <= kMostLevels};
}

}  // namespace

Reply answer_screen(Request& request) {
  constexpr size_t kFewest = 50;
  constexpr size_t kMostJudged = 20'000;
  const Survey answered = answered_in(read_survey(request), kFewest);
  Rows sample;
  for (size_t row = 0; row < answered.size(); row += 1 + answered.size() / kMostJudged) {
    sample.push_back(static_cast<uint32_t>(row));
  }
  const Survey survey = answered.at(sample);
  const std::vector<scorecard::Survey> surveys = at_quartiles(survey);
  const scorecard::Rows rows(survey.cases.rows.begin(), survey.cases.rows.end());
  std::vector<Verdict> verdicts;
  for (const Column* column : survey.cases.columns) {
    const Verdict verdict = judge(*column, rows, surveys);
    if (!verdict.reason.empty()) verdicts.push_back(verdict);
  }
  return Reply{{{"households", answered.size()}}}.add(TableBuilder("leftOut", verdicts)
                                                          .text("column", &Verdict::column)
                                                          .text("reason", &Verdict::reason)
                                                          .flag("canKeep", &Verdict::can_keep)
                                                          .build());
}

}  // namespace povcast::lab
