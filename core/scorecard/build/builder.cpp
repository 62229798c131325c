#include "scorecard/build/builder.hpp"

#include "scorecard/build/lookup.hpp"
#include "scorecard/build/wording.hpp"

namespace povcast::scorecard {
namespace {

BuiltCard construct(const Survey& survey, const Rows& construction, const Rows& calibration,
                    const BuildOptions& options) {
  BuiltCard built{.selection = select_questions(survey, construction, options.selection)};
  for (const ScoredQuestion& question : built.selection.questions) {
    built.card.questions.push_back(word_question(question));
  }
  const std::vector<int> scores = built.selection.scores(calibration);
  for (const PovertyLine& line : survey.lines) {
    std::vector<targeting::Tally> tallies(kTopScore + 1);
    for (size_t i = 0; i < scores.size(); ++i) {
      tallies[scores[i]].add(line.poor[calibration[i]], survey.weights[calibration[i]]);
    }
    built.card.lines.push_back(
        {line.id, line.name,
         options.split == Split::kThirds ? banded_lookup(tallies) : smooth_lookup(tallies)});
  }
  return built;
}

void hold_out(const BuiltCard& built, const Rows& rows,
              std::vector<std::vector<HeldOut>>& by_line) {
  const std::vector<int> scores = built.selection.scores(rows);
  for (size_t line = 0; line < by_line.size(); ++line) {
    for (size_t i = 0; i < rows.size(); ++i) {
      by_line[line].push_back({rows[i], scores[i], built.card.lines[line].likelihood(scores[i])});
    }
  }
}

}  // namespace

BuiltCard build_card(const Survey& survey, const BuildOptions& options) {
  const bool in_thirds = options.split == Split::kThirds;
  const std::vector<Rows> folds = survey.folds(in_thirds ? 3 : 5, options.seed);
  BuiltCard built = in_thirds ? construct(survey, folds[0], folds[1], options)
                              : construct(survey, survey.all_rows(), survey.all_rows(), options);
  if (options.bootstraps == 0) return built;

  std::vector<std::vector<HeldOut>> held_out(survey.lines.size());
  if (in_thirds) {
    hold_out(built, folds[2], held_out);
  } else {
    for (size_t fold = 0; fold < folds.size(); ++fold) {
      const Rows others = rows_outside(folds, fold);
      hold_out(construct(survey, others, others, options), folds[fold], held_out);
    }
  }
  for (size_t line = 0; line < held_out.size(); ++line) {
    built.validations.push_back(
        validate(survey, line, held_out[line], options.bootstraps, options.seed));
    built.card.lines[line].precision = built.validations.back().precision;
  }
  return built;
}

}  // namespace povcast::scorecard
