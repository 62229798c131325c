#include "scorecard/build/selection.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "scorecard/card.hpp"

namespace povcast::scorecard {
namespace {

constexpr size_t kMostCandidates = 100;
/// As a few households' worth of doubt about each answer. It keeps rare answers' points modest.
constexpr double kRidge = 5;
/// In log welfare.
constexpr double kSoftness = 0.15;

/// The logit that gives the points. Households near the line count as partly poor, and weights are
/// evened out, since both steady the fit. c and the look-up use true status and full weights.
struct SteadiedLogit {
  std::vector<double> outcomes;
  std::vector<double> weights;

  SteadiedLogit(const Survey& survey, const Rows& rows)
      : outcomes(survey.log_shortfalls(rows)), weights(values_at(survey.weights, rows)) {
    for (double& outcome : outcomes) outcome = learn::logistic(outcome / kSoftness);
    for (double& weight : weights) weight = std::sqrt(weight);
  }

  learn::Regression regression() const {
    return {learn::Regression::Kind::kLogit, outcomes, weights, kRidge};
  }
};

[[noreturn]] void refuse_uninformative() {
  throw InputError("file",
                   "No column tells poor households from others. Check which columns were left "
                   "out, and that the survey has enough households.");
}

}  // namespace

Candidates screen(const Survey& survey, const Rows& rows, const std::vector<std::string>& pinned) {
  std::vector<std::pair<double, Grouping>> ranked;
  for (const Indicator& indicator : survey.indicators) {
    Grouping grouping = group_answers(indicator, survey, rows);
    ranked.emplace_back(targeting::uncertainty_coefficient(grouping.tallies), std::move(grouping));
  }
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, Grouping>::first);
  Candidates candidates;
  for (auto& [uncertainty, grouping] : ranked) {
    const bool passes = grouping.tallies.size() > 1 && candidates.factors.size() < kMostCandidates;
    if (!passes && !std::ranges::contains(pinned, grouping.indicator->name)) continue;
    candidates.factors.push_back(grouping.factor(rows));
    candidates.groupings.push_back(std::move(grouping));
  }
  if (candidates.factors.empty()) refuse_uninformative();
  return candidates;
}

learn::Merit merit_by_c(learn::Values poor, learn::Values weights) {
  return [poor, weights](learn::Values log_odds) {
    return targeting::area_under_curve(targeting::tally_by_log_odds(log_odds, poor, weights));
  };
}

std::vector<int> Selection::scores(const Rows& rows) const {
  std::vector<int> totals(rows.size());
  for (const auto& [grouping, points] : questions) {
    const learn::Factor answers = grouping.factor(rows);
    for (size_t i = 0; i < rows.size(); ++i) totals[i] += points[answers.codes[i]];
  }
  return totals;
}

std::vector<std::vector<int>> to_points(const std::vector<learn::Values>& effects) {
  std::vector<double> spans;
  double total = 0;
  for (const learn::Values answers : effects) {
    total += spans.emplace_back(std::ranges::max(answers) - std::ranges::min(answers));
  }
  if (!(total > 1e-9)) refuse_uninformative();
  // Sainte-Lague's rule shares out exactly 100 among the questions.
  std::vector<int> tops(effects.size());
  std::vector<double> claims = spans;
  for (int point = 0; point < kTopScore; ++point) {
    const auto question = static_cast<size_t>(std::ranges::max_element(claims) - claims.begin());
    claims[question] = spans[question] / (2 * ++tops[question] + 1);
  }
  std::vector<std::vector<int>> points(effects.size());
  for (size_t question = 0; question < effects.size(); ++question) {
    const double poorest = std::ranges::max(effects[question]);
    for (const double effect : effects[question]) {
      const double share = tops[question] > 0 ? (poorest - effect) / spans[question] : 0;
      points[question].push_back(static_cast<int>(std::lround(share * tops[question])));
    }
  }
  return points;
}

Selection select_questions(const Survey& survey, const Rows& rows,
                           const SelectionOptions& options) {
  const Candidates candidates = screen(survey, rows, options.pinned);
  const std::vector<double> poor = values_at(survey.lines.front().poor, rows);
  const std::vector<double> weights = values_at(survey.weights, rows);
  const targeting::Tally all = targeting::total_of(candidates.groupings.front().tallies);
  if (all.poor <= 0 || all.non_poor <= 0) refuse_uninformative();
  const SteadiedLogit logit(survey, rows);
  learn::Stepwise search(candidates.factors, logit.regression());
  Selection selection;
  for (size_t step = 0; step < std::min(options.questions, candidates.factors.size()); ++step) {
    for (const auto [factor, c] : search.try_each(merit_by_c(poor, weights))) {
      const Indicator* indicator = candidates.groupings[factor].indicator;
      const bool is_taken = step < options.pinned.size() ? indicator->name == options.pinned[step]
                                                         : search.taken().size() == step;
      if (is_taken) search.take(factor);
      selection.contenders.push_back({step + 1, indicator, c, is_taken});
    }
  }
  std::vector<learn::Values> effects;
  size_t column = 1;
  for (const size_t factor : search.taken()) {
    effects.emplace_back(&search.coefficients()[column], candidates.factors[factor].levels);
    column += effects.back().size();
  }
  for (std::vector<int>& points : to_points(effects)) {
    const size_t factor = search.taken()[selection.questions.size()];
    selection.questions.push_back({candidates.groupings[factor], std::move(points)});
  }
  return selection;
}

}  // namespace povcast::scorecard
