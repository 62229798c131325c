#include "scorecard/demo_survey.hpp"

#include <algorithm>
#include <array>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <cmath>
#include <numeric>

#include "base/normal.hpp"
#include "base/text.hpp"

namespace povcast::scorecard {
namespace {

constexpr size_t kClusterSize = 12;
constexpr double kPovertyLine = 100;
constexpr std::array<std::string_view, 4> kRegions{"Hills", "Delta", "Plains", "Capital"};

struct Invented {
  double id;
  double cluster;
  size_t region;
  double size;
  double head_age;
  bool has_electricity;
  bool has_bicycle;
  std::vector<double> answers{};
  double spending = 0;
};

/// The answer that lies a share of the way from the fewest points to the most.
double answer_at(const Question& question, size_t line, double share) {
  std::vector<size_t> order(question.answers.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](size_t answer) { return question.answers[answer].points_at(line); });
  const auto rank = static_cast<size_t>(share * static_cast<double>(order.size()));
  return static_cast<double>(order[std::min(rank, order.size() - 1)]);
}

std::vector<Invented> invent(const Card& card, size_t line, const DemoOptions& options) {
  boost::random::mt19937 engine(options.seed);
  const auto noise = [&] { return boost::random::normal_distribution<double>()(engine); };
  std::vector<Invented> households;
  double village = 0;
  for (size_t row = 0; row < options.households; ++row) {
    const size_t cluster = row / kClusterSize;
    const size_t region = cluster % kRegions.size();
    if (row % kClusterSize == 0) village = 0.3 * noise() + 0.25 * static_cast<double>(region) - 0.7;
    const double start = village + 0.6 * noise();
    const double progress = 0.12 + 0.2 * noise();
    const double wealth = options.is_follow_up ? start + progress : start;
    Invented household{static_cast<double>(row + 1),
                       static_cast<double>(cluster + 1),
                       region,
                       std::max(1.0, std::round(4.5 - start + 1.5 * noise())),
                       std::max(18.0, std::round(45 + 12 * noise())),
                       wealth + noise() > -0.5,
                       wealth + 2 * noise() > 0};
    for (const Question& question : card.questions) {
      household.answers.push_back(answer_at(question, line, normal_cdf(wealth + 0.9 * noise())));
    }
    const auto score = static_cast<int>(card.score(household.answers, line));
    const double likelihood = std::clamp(card.lines[line].likelihood(score), 0.002, 0.998);
    household.spending =
        std::floor(10 * kPovertyLine * std::exp(0.35 * (noise() - probit(likelihood)))) / 10;
    households.push_back(std::move(household));
  }
  return households;
}

/// What a survey would hold, so that a banded column such as household size stays a number.
std::string cell_for(const Answer& answer) {
  if (!answer.values.empty()) return answer.values.front();
  if (!is_known(answer.below))
    return is_known(answer.from) ? number_text(answer.from) : answer.text;
  if (!is_known(answer.from)) return number_text(std::ceil(answer.below) - 1);
  return number_text(std::max(answer.from, std::floor((answer.from + answer.below) / 2)));
}

std::string_view yes_or_no(bool is_so) { return is_so ? "Yes" : "No"; }

}  // namespace

Table demo_survey(const Card& card, size_t line, const DemoOptions& options) {
  const std::vector<Invented> households = invent(card, line, options);
  TableBuilder table("rows", households);
  table.number("household_id", &Invented::id)
      .number("cluster", &Invented::cluster)
      .number("weight", [](const Invented& one) { return one.region == 0 ? 60.0 : 100.0; })
      .text("region", [](const Invented& one) { return kRegions[one.region]; })
      .number("household_size", &Invented::size)
      .number("head_age", &Invented::head_age)
      .text("electricity", [](const Invented& one) { return yes_or_no(one.has_electricity); })
      .text("bicycle", [](const Invented& one) { return yes_or_no(one.has_bicycle); })
      .number("spending_per_person", &Invented::spending)
      .text("poor", [](const Invented& one) { return yes_or_no(one.spending < kPovertyLine); });
  // Rows are read by name, so a question replaces any column above that shares its key.
  for (size_t i = 0; i < card.questions.size(); ++i) {
    const Question& question = card.questions[i];
    std::vector<std::string> cells(question.answers.size());
    std::ranges::transform(question.answers, cells.begin(), cell_for);
    table.text(question.key.c_str(), [&](const Invented& one) -> std::string_view {
      return cells[static_cast<size_t>(one.answers[i])];
    });
  }
  return table.build();
}

}  // namespace povcast::scorecard
