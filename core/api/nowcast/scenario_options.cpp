#include "api/nowcast/scenario_options.hpp"

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

void refuse_without(Fields& options, std::initializer_list<const char*> keys, const char* needed) {
  for (const char* key : keys) {
    if (options.has(key))
      throw InputError(key, join({"The ", key, " has no effect without ", needed, "."}));
  }
}

std::optional<GrowthRule> read_growth(Fields& options) {
  constexpr double kFastest = 0.5;
  constexpr std::array kKeys{"growth", "growthOffset", "growthPath"};
  const bool of_total = is_of_total(options);
  std::optional<GrowthRule> rule;
  for (size_t kind = 0; kind < kKeys.size(); ++kind) {
    const char* key = kKeys[kind];
    if (options.list(key).empty()) continue;
    if (rule) throw InputError(key, "Give only one of growth, growthOffset and growthPath.");
    rule = GrowthRule{static_cast<GrowthRule::Kind>(kind), {}, of_total};
    rule->rates = rule->kind == GrowthRule::Kind::kPath ? options.numbers(key)
                                                        : std::vector{options.number(key)};
    if (rule->rates.size() > kLastYear - kFirstYear)
      throw InputError(key, "The growthPath runs past 2050. Give fewer years.");
    for (const double rate : rule->rates) check_rate(key, rate, -kFastest, kFastest);
  }
  return rule;
}

std::optional<Shock> read_shock(Fields& options, int from) {
  if (!options.has("shock")) {
    refuse_without(options, {"shockYear", "recoveryYears"}, "a shock");
    return std::nullopt;
  }
  return Shock{rate_between(options, "shock", -0.8, 0.8),
               check_whole("shockYear", options.number("shockYear", from), from, kLastYear),
               check_whole("recoveryYears", options.number("recoveryYears", 0), 0, 30)};
}

std::optional<Transfer> read_transfer(Fields& options, double line, bool amount_is_sought) {
  if (!options.has("transfer") && !amount_is_sought) {
    refuse_without(options, {"transferTo", "transferLine", "undercoverage", "leakage"},
                   "a transfer");
    return std::nullopt;
  }
  constexpr std::array<std::string_view, 2> kRecipients{"poor", "everyone"};
  Transfer transfer{check_between("transfer", options.number("transfer", 0), 0, 10000)};
  if (options.has("transferTo") && options.choice<size_t>("transferTo", kRecipients) == 1) {
    refuse_without(options, {"transferLine", "undercoverage", "leakage"},
                   "a transfer aimed at the poor");
    return transfer;
  }
  transfer.line = check_line(options.number("transferLine", line), "transferLine");
  transfer.undercoverage = check_rate("undercoverage", options.number("undercoverage", 0), 0, 1);
  transfer.leakage = check_rate("leakage", options.number("leakage", 0), 0, 5);
  return transfer;
}

Assumptions read_assumptions(Fields& options, int from, double line, bool amount_is_sought) {
  Assumptions assumptions{read_growth(options), read_shock(options, from)};
  if (options.has("passThrough"))
    assumptions.pass_through = number_between(options, "passThrough", 0, 2);
  if (options.has("giniChange"))
    assumptions.gini_change = rate_between(options, "giniChange", -0.3, 0.3);
  if (options.has("curve"))
    assumptions.incidence = options.choice<Incidence>("curve", kIncidenceNames);
  if (options.has("shape")) assumptions.shape = options.choice<Shape>("shape", kShapeNames);
  assumptions.transfer = read_transfer(options, line, amount_is_sought);
  return assumptions;
}

}  // namespace

bool is_of_total(Fields& options) {
  constexpr std::array<std::string_view, 2> kBases{"head", "total"};
  return options.has("growthOf") && options.choice<size_t>("growthOf", kBases) == 1;
}

Scenario read_scenario(Query& query, double line, bool amount_is_sought) {
  Fields& options = query.options();
  Scenario scenario{
      check_whole("from", options.number("from", loaded().this_year), kFirstYear + 1, kLastYear)};
  scenario.layers.push_back({named_places(options, "scope", query.release()),
                             read_assumptions(options, scenario.from, line, amount_is_sought)});
  constexpr size_t kMostOverrides = 1000;
  if (options.list("overrides").size() > kMostOverrides) {
    throw InputError("overrides", "There are too many overrides. Give at most 1000.");
  }
  for (Fields& layer : options.objects("overrides")) {
    if (layer.list("places").empty())
      throw InputError("overrides", "Each override needs its places.");
    scenario.layers.push_back({named_places(layer, "places", query.release()),
                               read_assumptions(layer, scenario.from, line, false)});
    layer.reject_unknown();
  }
  return scenario;
}

}  // namespace povcast
