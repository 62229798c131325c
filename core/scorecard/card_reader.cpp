#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "scorecard/card_format.hpp"
#include "scorecard/words.hpp"

namespace povcast::scorecard {
namespace {

constexpr int kMostPoints = 1000;
constexpr size_t kMostQuestions = 100;
constexpr size_t kMostAnswers = 500;
constexpr size_t kMostLines = 100;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

[[noreturn]] void refuse(std::initializer_list<std::string_view> message) {
  throw InputError("card", join(message));
}

/// Reads each of a list's objects, and puts its place before any error.
template <typename Read>
auto read_each(Fields& parent, std::string_view key, std::string_view noun, size_t most,
               Read read) {
  std::vector<Fields> items = parent.objects(key);
  if (items.empty() || items.size() > most) {
    refuse({"Give from 1 to ", std::to_string(most), " ", key, "."});
  }
  std::vector<decltype(read(parent))> results;
  for (Fields& item : items) {
    try {
      results.push_back(read(item));
    } catch (const InputError& error) {
      refuse({noun, " ", std::to_string(results.size() + 1), ": ", error.what()});
    }
  }
  return results;
}

/// Refuses a name that two items share, since a file's cell could then mean either.
class Names {
 public:
  void claim(const std::vector<std::string>& names) {
    std::set<std::string> own;
    for (const std::string& name : names) {
      std::string folded = lower_case(name);
      if (name.empty()) refuse({"A key or a wording is empty."});
      if (taken_.contains(folded)) refuse({in_quotes(name), " is repeated. Remove or rename one."});
      own.insert(std::move(folded));
    }
    taken_.merge(own);
  }

 private:
  std::set<std::string> taken_;
};

Answer read_answer(Fields& fields, size_t lines) {
  Answer answer{std::string(fields.text("key")), std::string(fields.text("text"))};
  for (const double points : fields.numbers("points")) {
    answer.points.push_back(check_whole("points", points, 0, kMostPoints));
  }
  if (answer.points.size() != 1 && answer.points.size() != lines) {
    refuse({"Give its points as one number, or as one for each line."});
  }
  for (const std::string_view value : fields.texts("values")) answer.values.emplace_back(value);
  answer.from = fields.number("from", kMissing);
  answer.below = fields.number("below", kMissing);
  return answer;
}

Question read_question(Fields& fields, size_t lines) {
  Question question{std::string(fields.text("key")), std::string(fields.text("text"))};
  Names names;
  double last_band_end = -kInfinity;
  question.answers = read_each(fields, "answers", "Answer", kMostAnswers, [&](Fields& item) {
    Answer answer = read_answer(item, lines);
    std::vector<std::string> spellings = answer.values;
    spellings.insert(spellings.end(), {answer.text, answer.key});
    names.claim(spellings);
    if (is_known(answer.from) || is_known(answer.below)) {
      if (known_or(answer.from, -kInfinity) < last_band_end || answer.below <= answer.from) {
        refuse({"Bands of numbers must rise and not overlap."});
      }
      last_band_end = known_or(answer.below, kInfinity);
    }
    return answer;
  });
  return question;
}

[[noreturn]] void refuse_gap(const Line& line, int from, int to) {
  refuse({"The look-up for ", in_quotes(line.name), " has a gap: no likelihood for ",
          from == to ? "the score " : join({"the scores ", std::to_string(from), " to "}),
          std::to_string(to), "."});
}

Line read_line(Fields& fields) {
  Line line{std::string(fields.text("id")), std::string(fields.text("name"))};
  line.lookup = read_each(fields, "lookup", "Look-up row", kMostPoints, [](Fields& row) {
    const int from = row.whole("from", 0, kMostPoints);
    return LookupRow{from, row.whole("to", from, kMostPoints),
                     check_rate("likelihood", row.number("likelihood"), 0, 1)};
  });
  std::ranges::sort(line.lookup, {}, &LookupRow::from);
  int next = 0;
  for (const LookupRow& row : line.lookup) {
    if (row.from > next) refuse_gap(line, next, row.from - 1);
    if (row.from < next) {
      refuse({"The look-up for ", in_quotes(line.name), " has the score ", std::to_string(row.from),
              " twice."});
    }
    next = row.to + 1;
  }
  line.precision = {check_rate("bias", fields.number("bias", 0), -0.5, 0.5),
                    read_variance_factor(fields),
                    check_rate("cardError", fields.number("cardError", 0), 0, 0.5)};
  return line;
}

}  // namespace

double read_variance_factor(Fields& fields) {
  if (!fields.has("alpha")) return 1;
  const double alpha = check_between("alpha", fields.number("alpha"), 0.01, 100);
  constexpr std::array<std::string_view, 2> kKinds{"sample-size", "standard-error"};
  if (!fields.has("alphaKind")) {
    throw InputError("alphaKind", "An alpha needs its alphaKind: sample-size or standard-error.");
  }
  return fields.choice<size_t>("alphaKind", kKinds) == 0 ? alpha : alpha * alpha;
}

Card read_card(Fields fields) {
  if (!fields.has("format") || fields.text("format") != kCardFormat) {
    refuse({"This is not a Povcast card: its format is not ", in_quotes(kCardFormat), "."});
  }
  if (fields.whole("version", 1, std::numeric_limits<int>::max()) > kCardVersion) {
    refuse({"This card is from a later version of Povcast. Update to open it."});
  }
  Names().claim({std::string(fields.text("id")), std::string(fields.text("name"))});
  Card card;
  Names ids;
  card.lines = read_each(fields, "lines", "Line", kMostLines, [&](Fields& item) {
    Line line = read_line(item);
    ids.claim({line.id});
    return line;
  });
  Names keys;
  card.questions = read_each(fields, "questions", "Question", kMostQuestions, [&](Fields& item) {
    Question question = read_question(item, card.lines.size());
    keys.claim({question.key, question.text});
    return question;
  });
  for (size_t i = 0; i < card.lines.size(); ++i) {
    const int needed = std::min(card.highest_score(i), kTopScore);
    const int last = card.lines[i].lookup.back().to;
    if (last < needed) refuse_gap(card.lines[i], last + 1, needed);
  }
  return card;
}

}  // namespace povcast::scorecard
