#include <array>
#include <cmath>

#include "api/scorecard/common.hpp"
#include "api/scorecard/operations.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "scorecard/card_format.hpp"
#include "scorecard/demo_survey.hpp"
#include "scorecard/group.hpp"

namespace povcast::scorecard {
namespace {

/// The card, and the line asked for or else its first.
struct Chosen {
  Card card;
  size_t position;

  explicit Chosen(Fields& options)
      : card(read_card(options.object("card"))),
        position(options.has("line") ? card.line_called(options.text("line")) : 0) {}

  const Line& line() const { return card.lines[position]; }
};

double read_z(Fields& options) { return z_for(options.number("confidence", 0.9)); }

double read_population(Fields& options) {
  if (!options.has("population")) return kEveryone;
  return check_between("population", options.number("population"), 2, 1e10);
}

/// The rows that have a score.
std::vector<Household> read_households(const Table& table) {
  const auto cell = [](const Column* column, size_t row, double fallback) {
    return column == nullptr ? fallback : (*column)[row];
  };
  const Column& scores = table["score"];
  const Column* weights = optional_column(table, "weight");
  const Column* sizes = optional_column(table, "size");
  const Column* keys = optional_column(table, "key");
  const Column* poor = optional_column(table, "poor");
  std::vector<Household> households;
  households.reserve(table.rows());
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!is_known(scores[row])) continue;
    households.push_back({static_cast<int>(scores[row]), cell(weights, row, 1),
                          cell(sizes, row, kMissing), cell(keys, row, kMissing),
                          cell(poor, row, kMissing)});
  }
  return households;
}

struct GroupRow {
  std::string_view group;
  GroupMeans means;
  Interval households;
  Interval people;
};

Table rate_table(const char* name, const std::vector<GroupRow>& rows) {
  return TableBuilder(name, rows)
      .text("group", &GroupRow::group)
      .number("scored", [](const GroupRow& row) { return row.means.households.count(); })
      .number("rate", [](const GroupRow& row) { return row.households.value; })
      .number("low", [](const GroupRow& row) { return row.households.low; })
      .number("high", [](const GroupRow& row) { return row.households.high; })
      .number("standardError", [](const GroupRow& row) { return row.households.error; })
      .number("uncorrectedRate", [](const GroupRow& row) { return row.means.households.value(); })
      .number("withSize", [](const GroupRow& row) { return row.means.people.count(); })
      .number("personRate", [](const GroupRow& row) { return row.people.value; })
      .number("personLow", [](const GroupRow& row) { return row.people.low; })
      .number("personHigh", [](const GroupRow& row) { return row.people.high; })
      .number("withTruth", [](const GroupRow& row) { return row.means.truth.count(); })
      .number("trueRate", [](const GroupRow& row) { return row.means.truth.value(); })
      .build();
}

}  // namespace

Reply answer_check_card(Request& request) {
  read_card(request.options.object("card"));
  return {};
}

Reply answer_household(Request& request) {
  const Card card = read_card(request.options.object("card"));
  const std::vector<double> answers = request.options.numbers("answers");
  if (answers.size() != card.questions.size()) {
    throw InputError("answers", "Give one answer for each of the card's questions.");
  }
  for (size_t i = 0; i < answers.size(); ++i) {
    check_whole("answers", answers[i], 0, static_cast<int>(card.questions[i].answers.size()) - 1);
  }
  const auto score = [&](const Line& line) {
    return card.score(answers, static_cast<size_t>(&line - card.lines.data()));
  };
  return Reply().add(
      TableBuilder("rows", card.lines)
          .text("line", &Line::id)
          .text("name", &Line::name)
          .number("score", score)
          .number("likelihood",
                  [&](const Line& line) { return line.likelihood(static_cast<int>(score(line))); })
          .build());
}

Reply answer_scores(Request& request) {
  const Chosen chosen(request.options);
  const Table& table = table_named(request.tables, "answers");
  Column scores{"score"};
  Column likelihoods{"likelihood"};
  std::vector<double> answers(chosen.card.questions.size());
  for (size_t row = 0; row < table.rows(); ++row) {
    for (size_t i = 0; i < answers.size(); ++i) answers[i] = table.columns.at(i)[row];
    const double score = chosen.card.score(answers, chosen.position);
    scores.cells.push_back(score);
    likelihoods.cells.push_back(is_known(score) ? chosen.line().likelihood(static_cast<int>(score))
                                                : kMissing);
  }
  return Reply().add({"scores", {std::move(scores), std::move(likelihoods)}});
}

Reply answer_rates(Request& request) {
  const Chosen chosen(request.options);
  const Line& line = chosen.line();
  Precision precision = line.precision;
  precision.bias = check_rate("bias", request.options.number("bias", precision.bias), -0.5, 0.5);
  const double z = read_z(request.options);
  const Table& table = table_named(request.tables, "households");
  const std::vector<Household> households = read_households(table);
  const auto row_for = [&](std::string_view group, const GroupMeans& means, double population) {
    return GroupRow{group, means, group_rate(means.households, precision, z, population),
                    group_rate(means.people, precision, z, population)};
  };

  std::vector<GroupRow> groups;
  if (const Column* keys = optional_column(table, "key")) {
    const std::vector<GroupMeans> means = means_by_key(households, line, keys->levels.size());
    for (size_t key = 0; key < means.size(); ++key) {
      if (means[key].households.count() == 0) continue;
      const auto name = key < keys->levels.size() ? keys->levels[key] : std::string_view();
      groups.push_back(row_for(name, means[key], kEveryone));
    }
  }
  const GroupRow all = row_for("", means_of(households, line), read_population(request.options));
  return Reply{{{"line", line.id}, {"lineName", line.name}, {"bias", precision.bias}}}
      .number("varianceFactor", precision.variance_factor)
      .add(rate_table("all", {all}))
      .add(rate_table("groups", groups))
      .add(tally_table(
          tally_by_score(households, line, chosen.card.highest_score(chosen.position))));
}

Reply answer_change(Request& request) {
  const Chosen chosen(request.options);
  const std::vector<Household> before = read_households(table_named(request.tables, "before"));
  const std::vector<Household> after = read_households(table_named(request.tables, "after"));
  const bool is_panel = request.options.flag("panel");
  const Change result = (is_panel ? panel_change : independent_change)(before, after, chosen.line(),
                                                                       read_z(request.options));
  const auto rate_of = [&](const Mean& round) {
    return group_rate(round, chosen.line().precision, 0).value;
  };
  return Reply{
      {{"line", chosen.line().id}, {"lineName", chosen.line().name}, {"isPanel", is_panel}}}
      .number("before", rate_of(result.before))
      .number("after", rate_of(result.after))
      .number("change", result.change.value)
      .number("low", result.change.low)
      .number("high", result.change.high)
      .number("standardError", result.change.error)
      .number("scoredBefore", result.before.count())
      .number("scoredAfter", result.after.count())
      .number("onlyBefore", static_cast<double>(before.size()) - result.before.count())
      .number("onlyAfter", static_cast<double>(after.size()) - result.after.count());
}

Reply answer_sample_size(Request& request) {
  enum class Plan : uint8_t { kOnce, kIndependent, kPanel };
  constexpr std::array<std::string_view, 3> kPlans{"once", "independent", "panel"};
  Fields& options = request.options;
  const Plan plan = options.has("design") ? options.choice<Plan>("design", kPlans) : Plan::kOnce;
  const double factor = read_variance_factor(options);
  const double rate = check_rate("rate", options.number("rate", 0.5), 0.001, 0.999);
  const double movers = check_rate("movers", options.number("movers", 0.1), 0.001, 0.5);
  const double rounds = plan == Plan::kOnce ? 1 : 2;
  const double unit_error = plan == Plan::kPanel ? panel_error(movers, movers, 1, factor)
                                                 : std::sqrt(rounds) * rate_error(rate, 1, factor);
  const double margin = check_rate("margin", options.number("margin"), 0.0001, 0.5);
  const double z = read_z(options);
  // The card's own error is the same in both rounds, so it drops out of a change.
  const double card_error = check_between("cardError", options.number("cardError", 0), 0, 1);
  const double least = plan == Plan::kOnce ? z * card_error : 0;
  if (margin <= least) {
    throw InputError("margin",
                     join({"No sample is large enough: the card's own survey leaves a margin of ",
                           number_text(std::ceil(1000 * least) / 10), " points."}));
  }
  return Reply().number("households",
                        sample_size(unit_error, std::sqrt(margin * margin - least * least), z,
                                    read_population(options)));
}

Reply answer_demo_survey(Request& request) {
  Fields& options = request.options;
  const Chosen chosen(options);
  const auto households = static_cast<size_t>(whole_or(options, "households", 3000, 1, 1'000'000));
  return Reply().add(demo_survey(chosen.card, chosen.position,
                                 {households, read_seed(options), options.flag("followUp")}));
}

}  // namespace povcast::scorecard
