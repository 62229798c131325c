#include "api/nowcast/operations.hpp"
#include "api/nowcast/rows.hpp"
#include "api/nowcast/scenario_options.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/impact.hpp"
#include "nowcast/solver.hpp"

namespace povcast {
namespace {

Table gain_table(const char* name, const std::vector<Gain>& gains) {
  return TableBuilder(name, gains)
      .number("rank", &Gain::rank)
      .number("baseline", &Gain::baseline)
      .number("scenario", &Gain::scenario)
      .number("gain", [](const Gain& row) { return row.scenario / row.baseline - 1; })
      .build();
}

Table mover_table(const std::vector<Mover>& movers) {
  using Row = const Mover&;
  return TableBuilder("movers", movers)
      .text("code", [](Row row) -> std::string_view { return row.place->code; })
      .text("name", [](Row row) -> std::string_view { return row.place->name; })
      .number("baselineRate", &Mover::baseline_rate)
      .number("rate", &Mover::rate)
      .number("rateChange", [](Row row) { return row.rate - row.baseline_rate; })
      .number("poorChange", [](Row row) { return (row.rate - row.baseline_rate) * row.population; })
      .build();
}

Table growth_table(const std::vector<GrowthYear>& years) {
  return TableBuilder("growth", years)
      .number("year", &GrowthYear::year)
      .number("baseline", &GrowthYear::baseline)
      .number("baselineTotal", &GrowthYear::baseline_total)
      .number("scenario", &GrowthYear::scenario)
      .number("scenarioTotal", &GrowthYear::scenario_total)
      .number("baselineFactor", &GrowthYear::baseline_factor)
      .number("scenarioFactor", &GrowthYear::scenario_factor)
      .build();
}

/// A value given for the very thing that is sought would be ignored without a word.
void refuse_given(Fields& options, Lever lever) {
  const auto refuse = [&](const char* key) {
    if (options.has(key)) {
      throw InputError(key, join({"The solver is looking for the ", name_of(lever, kLeverNames),
                                  ", so leave out ", key, "."}));
    }
  };
  if (lever == Lever::kGini) refuse("giniChange");
  if (lever == Lever::kTransfer) refuse("transfer");
  if (lever != Lever::kGrowth) return;
  for (const char* key : {"growth", "growthOffset", "growthPath"}) refuse(key);
}

Reply impact_reply(Request& request, Detail usual) {
  Query query(request);
  const Place& place = query.allow_own_distribution().place();
  const int year = query.year();
  const double line = query.line();
  const EstimateOptions options = query.estimate_options(usual);
  const Impact found =
      impact(query.release(), read_scenario(query, line), place, year, line, options);
  const double rate_change = found.scenario.poverty.rate - found.baseline.poverty.rate;
  Reply reply = query.reply();
  reply.number("rateChange", rate_change)
      .number("poorChange", rate_change * found.scenario.population)
      .number("recipients", found.cost.recipients)
      .number("cost", found.cost.dollars)
      .number("costShareOfGdp", found.cost.share_of_gdp)
      .add(estimate_table("rows", {found.baseline, found.scenario}, options.detail))
      .add(growth_table(found.growth));
  if (!found.split) return reply;
  const Split& split = *found.split;
  return reply.number("poorBefore", split.poor_before)
      .number("changeSinceStart",
              found.scenario.poverty.rate * found.scenario.population - split.poor_before)
      .number("fromGrowth", split.growth)
      .number("fromInequality", split.inequality)
      .number("fromPopulation", split.population)
      .number("fromTransfer", split.transfer)
      .add(gain_table("deciles", found.deciles))
      .add(gain_table("curve", found.curve))
      .add(mover_table(found.movers));
}

}  // namespace

Reply answer_impact(Request& request) { return impact_reply(request, Detail::kStandard); }

Reply answer_brief_impact(Request& request) { return impact_reply(request, Detail::kBrief); }

Reply answer_solve(Request& request) {
  constexpr int kUsualTargetYear = 2030;
  Query query(request);
  Fields& options = query.options();
  const Goal goal{&query.allow_own_distribution().place(),
                  query.line(),
                  rate_between(options, "target", 0, 0.999),
                  options.has("year") ? query.year() : kUsualTargetYear,
                  options.has("for") ? options.choice<Lever>("for", kLeverNames) : Lever::kGrowth,
                  is_of_total(options)};
  refuse_given(options, goal.lever);
  Scenario scenario = read_scenario(query, goal.line, goal.lever == Lever::kTransfer);
  options.reject_unknown();
  const Solution found = solve(query.release(), std::move(scenario), goal);
  Reply reply = query.reply();
  reply.fields["code"] = goal.place->code;
  reply.fields["name"] = goal.place->name;
  reply.fields["for"] = name_of(goal.lever, kLeverNames);
  reply.fields["isOnCourse"] = found.is_on_course;
  reply.fields["reason"] = found.reason.empty() ? json::value() : json::value(found.reason);
  return reply.number("value", found.value)
      .number("rate", found.rate)
      .number("target", goal.target)
      .number("line", goal.line)
      .number("year", goal.lever == Lever::kYear ? found.value : goal.year);
}

}  // namespace povcast
