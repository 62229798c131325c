#include "scorecard/build/wording.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "scorecard/words.hpp"

namespace povcast::scorecard {
namespace {

std::string band_text(const Answer& band, bool is_whole) {
  const std::string from = number_text(band.from);
  if (!is_known(band.below)) return from + " or more";
  const std::string below = number_text(band.below);
  if (!is_whole) return is_known(band.from) ? from + " to under " + below : "Under " + below;
  const std::string last = number_text(band.below - 1);
  if (!is_known(band.from)) return last + " or less";
  return from == last ? from : from + " to " + last;
}

std::vector<Answer> bands_of(const ScoredQuestion& scored) {
  const std::vector<double>& numbers = scored.grouping.indicator->numbers;
  std::vector<Answer> bands;
  for (size_t value = 0; value < numbers.size(); ++value) {
    const int points = scored.points[scored.grouping.answer_of[value]];
    if (!bands.empty() && bands.back().points.front() == points) continue;
    if (!bands.empty()) bands.back().below = numbers[value];
    bands.push_back({"", "", {points}, {}, numbers[value]});
  }
  // A count stays closed at 0, so that a code such as -1 for "no answer" is not scored.
  Answer& first = bands.front();
  const bool is_whole = std::ranges::all_of(numbers, [](double x) { return x == std::floor(x); });
  if (bands.size() > 1 && first.from != 0) first.from = kMissing;
  for (Answer& band : bands) band.text = band_text(band, is_whole);
  if (numbers.front() >= 0) first.from = 0;
  return bands;
}

std::vector<Answer> choices_of(const ScoredQuestion& scored) {
  const std::vector<std::string>& texts = scored.grouping.indicator->texts;
  std::vector<Answer> choices;
  choices.reserve(scored.points.size());
  for (const int points : scored.points) choices.push_back({"", "", {points}});
  for (size_t value = 0; value < texts.size(); ++value) {
    Answer& choice = choices[scored.grouping.answer_of[value]];
    choice.text += choice.values.empty() ? texts[value] : "; " + texts[value];
    choice.values.push_back(texts[value]);
  }
  std::ranges::stable_sort(choices, {}, [](const Answer& choice) { return choice.points.front(); });
  return choices;
}

}  // namespace

Question word_question(const ScoredQuestion& scored) {
  const Indicator& indicator = *scored.grouping.indicator;
  Question question{indicator.name, as_heading(indicator.name),
                    indicator.is_number() ? bands_of(scored) : choices_of(scored)};
  for (size_t i = 0; i < question.answers.size(); ++i) {
    question.answers[i].key = "answer_" + std::to_string(i + 1);
  }
  return question;
}

}  // namespace povcast::scorecard
