#include <cmath>

#include "scorecard/card_format.hpp"

namespace povcast::scorecard {
namespace {

json::object write_answer(const Answer& answer) {
  json::object fields{{"key", answer.key}, {"text", answer.text}};
  if (answer.points.size() == 1) {
    fields["points"] = answer.points.front();
  } else {
    fields["points"] = json::array(answer.points.begin(), answer.points.end());
  }
  if (!answer.values.empty()) {
    fields["values"] = json::array(answer.values.begin(), answer.values.end());
  }
  if (is_known(answer.from)) fields["from"] = answer.from;
  if (is_known(answer.below)) fields["below"] = answer.below;
  return fields;
}

json::object write_line(const Line& line) {
  json::object fields{{"id", line.id}, {"name", line.name}};
  if (line.precision.card_error > 0) {
    fields["bias"] = line.precision.bias;
    fields["alpha"] = std::sqrt(line.precision.variance_factor);
    fields["alphaKind"] = "standard-error";
    fields["cardError"] = line.precision.card_error;
  }
  json::array& lookup = fields["lookup"].emplace_array();
  for (const auto& [from, to, likelihood] : line.lookup) {
    lookup.push_back(json::object{{"from", from}, {"to", to}, {"likelihood", likelihood}});
  }
  return fields;
}

}  // namespace

json::object write_card(const Card& card, std::string_view id, std::string_view name) {
  json::object fields{
      {"format", kCardFormat}, {"version", kCardVersion}, {"id", id}, {"name", name}};
  json::array& questions = fields["questions"].emplace_array();
  for (const Question& question : card.questions) {
    json::array answers;
    for (const Answer& answer : question.answers) answers.push_back(write_answer(answer));
    questions.push_back(json::object{
        {"key", question.key}, {"text", question.text}, {"answers", std::move(answers)}});
  }
  json::array& lines = fields["lines"].emplace_array();
  for (const Line& line : card.lines) lines.push_back(write_line(line));
  return fields;
}

}  // namespace povcast::scorecard
