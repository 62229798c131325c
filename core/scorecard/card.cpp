#include "scorecard/card.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scorecard/words.hpp"

namespace povcast::scorecard {

double Line::likelihood(int score) const {
  const auto row = std::ranges::lower_bound(lookup, score, {}, &LookupRow::to);
  return (row == lookup.end() ? lookup.back() : *row).likelihood;
}

int Card::highest_score(size_t line) const {
  int total = 0;
  for (const Question& question : questions) {
    int most = 0;
    for (const Answer& answer : question.answers) most = std::max(most, answer.points_at(line));
    total += most;
  }
  return total;
}

size_t Card::line_called(std::string_view id) const {
  const std::string wanted = lower_case(id);
  std::vector<std::string_view> ids;
  for (const Line& line : lines) {
    if (lower_case(line.id) == wanted || lower_case(line.name) == wanted) return ids.size();
    ids.emplace_back(line.id);
  }
  throw InputError("line",
                   join({"This card has no line ", in_quotes(id), ". Use ", either_of(ids), "."}));
}

double Card::score(std::span<const double> answers, size_t line) const {
  int total = 0;
  for (size_t i = 0; i < questions.size(); ++i) {
    if (!is_known(answers[i])) return kMissing;
    total += questions[i].answers.at(static_cast<size_t>(answers[i])).points_at(line);
  }
  return total;
}

}  // namespace povcast::scorecard
