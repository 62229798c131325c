#include "scorecard/group.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/error.hpp"

namespace povcast::scorecard {
namespace {

Interval change_interval(double change, double error, double z) {
  return {change, error, std::max(change - z * error, -1.0), std::min(change + z * error, 1.0)};
}

}  // namespace

void GroupMeans::add(const Household& household, const Line& line) {
  const double likelihood = line.likelihood(household.score);
  households.add(likelihood, household.weight);
  if (is_known(household.size)) people.add(likelihood, household.weight * household.size);
  if (is_known(household.poor)) truth.add(household.poor, household.weight);
}

GroupMeans means_of(Households households, const Line& line) {
  GroupMeans means;
  for (const Household& household : households) means.add(household, line);
  return means;
}

std::vector<GroupMeans> means_by_key(Households households, const Line& line, size_t keys) {
  std::vector<GroupMeans> means(keys + 1);
  for (const Household& household : households) {
    const size_t key = is_known(household.key) ? static_cast<size_t>(household.key) : keys;
    means.at(key).add(household, line);
  }
  return means;
}

std::vector<targeting::Tally> tally_by_score(Households households, const Line& line, int highest) {
  const bool has_truth = std::ranges::any_of(households, is_known, &Household::poor);
  std::vector<targeting::Tally> tallies(highest + 1);
  for (const Household& household : households) {
    const double poverty = has_truth ? household.poor : line.likelihood(household.score);
    if (is_known(poverty)) tallies.at(household.score).add(poverty, household.weight);
  }
  return tallies;
}

Change independent_change(Households before, Households after, const Line& line, double z) {
  Change result{means_of(before, line).households, means_of(after, line).households};
  const auto error_of = [&](const Mean& round) {
    return rate_error(round.value(), round.effective_size(), line.precision.variance_factor);
  };
  result.change = change_interval(result.after.value() - result.before.value(),
                                  std::hypot(error_of(result.before), error_of(result.after)), z);
  return result;
}

Change panel_change(Households before, Households after, const Line& line, double z) {
  std::unordered_map<double, int> later_scores;
  for (const Household& household : after) {
    if (is_known(household.key)) later_scores[household.key] = household.score;
  }
  Change result;
  Mean squares;
  for (const Household& household : before) {
    const auto later = later_scores.find(household.key);
    if (later == later_scores.end()) continue;
    const double was = line.likelihood(household.score);
    const double now = line.likelihood(later->second);
    result.before.add(was, household.weight);
    result.after.add(now, household.weight);
    squares.add((now - was) * (now - was), household.weight);
  }
  if (!(squares.effective_size() > 1)) {
    throw InputError("id",
                     "Fewer than two households were scored in both rounds. Check the column that "
                     "identifies them, or compare the rounds as independent samples.");
  }
  const double change = result.after.value() - result.before.value();
  const double variance = std::max(0.0, squares.value() - change * change);
  result.change = change_interval(change, std::sqrt(variance / (squares.effective_size() - 1)), z);
  return result;
}

}  // namespace povcast::scorecard
