#include "nowcast/solver.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/roots.hpp"
#include "base/text.hpp"
#include "nowcast/snapshot.hpp"

namespace povcast {
namespace {

constexpr double kFastestChange = 0.3;
/// How near the answer must bring the rate: 0.001 points.
constexpr double kCloseEnough = 1e-5;
/// A rate stays at zero once it gets there, so the search aims just above it.
constexpr double kLeastTarget = 1e-7;

std::string percent(double share) {
  if (share == 0) return "0%";
  const double unit = std::pow(10, 2 - std::floor(std::log10(share * 100)));
  return number_text(std::round(share * 100 * unit) / unit) + "%";
}

Solution unreachable(double rate, std::initializer_list<std::string_view> because) {
  return {kMissing, rate, "Not reachable, because " + join(because)};
}

class Search {
 public:
  Search(const Release& release, Scenario scenario, const Goal& goal)
      : release_(release),
        scenario_(std::move(scenario)),
        goal_(goal),
        target_(std::max(goal.target, kLeastTarget)),
        by_year_(" in " + number_text(goal.year) + ".") {}

  Solution for_year() const {
    const std::vector<Plan> plans = make_plans(release_, scenario_);
    double lowest = 1;
    for (int year = scenario_.from; year <= kLastYear; ++year) {
      const double rate = Snapshot(release_, plans, year).rate(*goal_.place, goal_.line);
      if (rate <= target_) return {static_cast<double>(year), rate};
      lowest = std::min(lowest, rate);
    }
    return unreachable(lowest, {"the rate stays at ", percent(lowest), " or more up to ",
                                number_text(kLastYear), ", where the estimates end."});
  }

  Solution for_growth() {
    const bool is_on_course = rate_now() <= target_;
    if (const double best = rate_with(kFastestChange); best > target_) {
      return unreachable(best,
                         {"even growth of 30% a year leaves ", percent(best), " poor", by_year_});
    }
    if (const double worst = rate_with(-kFastestChange); worst < target_) {
      return {kMissing, worst,
              join({"None is needed, because even if the economy shrinks by 30% a year, only ",
                    percent(worst), " are poor", by_year_})};
    }
    Solution solution = refine(-kFastestChange, kFastestChange);
    solution.is_on_course = is_on_course;
    return solution;
  }

  /// Walks out along `efforts` to the first that meets the target. More equality raises poverty
  /// where the mean is below the line, so the rate need not keep falling.
  Solution for_effort(std::initializer_list<double> efforts, std::string_view no_effort_works) {
    double lowest = rate_with(0);
    if (lowest <= target_) {
      return {kMissing, lowest,
              join({"None is needed, because the rate is already ", percent(lowest), by_year_})};
    }
    double previous = 0;
    for (const double effort : efforts) {
      const double rate = rate_with(effort);
      if (rate <= target_) return refine(previous, effort);
      lowest = std::min(lowest, rate);
      previous = effort;
    }
    return unreachable(lowest,
                       {no_effort_works, " brings the rate below ", percent(lowest), by_year_});
  }

 private:
  double value_of(double effort) const { return goal_.lever == Lever::kGini ? -effort : effort; }

  double rate_with(double effort) {
    Assumptions& assumptions = scenario_.layers.front().assumptions;
    if (goal_.lever == Lever::kGrowth) {
      assumptions.growth = GrowthRule{GrowthRule::Kind::kConstant, {effort}, goal_.of_total};
    } else if (goal_.lever == Lever::kGini) {
      assumptions.gini_change = value_of(effort);
    } else {
      Transfer transfer = assumptions.transfer.value_or(Transfer{});
      transfer.amount = effort;
      assumptions.transfer = transfer;
    }
    return rate_now();
  }

  double rate_now() const {
    const std::vector<Plan> plans = make_plans(release_, scenario_);
    return Snapshot(release_, plans, goal_.year).rate(*goal_.place, goal_.line);
  }

  Solution refine(double low, double high) {
    const auto shortfall = [&](double effort) {
      const double gap = target_ - rate_with(effort);
      // An exact zero ends the search at once.
      return gap >= 0 && gap < kLeastTarget / 2 ? 0 : gap;
    };
    const double effort = find_crossing(shortfall, low, high);
    const double rate = rate_with(effort);
    if (std::abs(rate - goal_.target) < kCloseEnough) return {value_of(effort), rate};
    return unreachable(rate, {"many people with the same welfare cross the line together, and the "
                              "rate jumps past the target to ",
                              percent(rate), by_year_});
  }

  const Release& release_;
  Scenario scenario_;
  const Goal& goal_;
  double target_;
  std::string by_year_;
};

}  // namespace

Solution solve(const Release& release, Scenario scenario, const Goal& goal) {
  const int from = scenario.from;
  if (goal.lever != Lever::kYear && goal.year < from) {
    throw InputError("year", join({"The target year, ", number_text(goal.year),
                                   ", is before the scenario starts in ", number_text(from),
                                   ". Give a later year, or an earlier start."}));
  }
  release.require(std::array{goal.place}, goal.lever == Lever::kYear ? from : goal.year);
  Search search(release, std::move(scenario), goal);
  switch (goal.lever) {
    case Lever::kGrowth:
      return search.for_growth();
    case Lever::kGini:
      return search.for_effort({0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, kFastestChange},
                               "no fall in the Gini of up to 30% a year");
    case Lever::kTransfer:
      return search.for_effort({goal.line / 4, goal.line / 2, goal.line},
                               "some of the poor do not receive the transfer, so no amount");
    case Lever::kYear:
      break;
  }
  return search.for_year();
}

}  // namespace povcast
