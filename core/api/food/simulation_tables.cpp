#include "api/food/simulation_tables.hpp"

namespace povcast::food {
namespace {

template <typename Row>
TableBuilder<Row> by_country(const char* name, const std::vector<Row>& rows) {
  TableBuilder<Row> table(name, rows);
  table.text("code", [](const Row& row) -> std::string_view { return row.country->code; });
  return table;
}

std::string_view month_after(const Country& country, int ahead) {
  return month_text(country.start().month + ahead);
}

const Tally& crisis_of(const MonthTally& tally) { return tally.phases[kCrisis]; }
const Tally& same_people_of(const MonthTally& tally) { return tally.same_people; }

}  // namespace

void SimulationTables::add(const Country& country) {
  const Simulation simulation = simulate(model_, country, options_);
  for (int i = 0; i < options_.months; ++i) {
    const MonthTally& tally = simulation.months[i];
    MonthRow& row = months_.emplace_back(
        MonthRow{&country, i + 1, tally.fans(), tally.same_people.fan(), tally.chance});
    if (has_curves_ && (row.ahead % kMonthsInYear == 0 || row.ahead == options_.months)) {
      add_curve(country, simulation, row.ahead, crisis_of, curves_);
      add_curve(country, simulation, row.ahead, same_people_of, people_curves_);
    }
    if (!has_shocks()) continue;
    row.baseline = simulation.baseline[i].fans();
    row.baseline_chance = simulation.baseline[i].chance;
    row.effect = simulation.effects[i];
  }
  const std::vector<ShockEffect> alone = effects_alone(model_, country, options_, simulation);
  for (size_t i = 0; i < alone.size(); ++i) {
    shocks_.push_back({&country, options_.shocks[i], alone[i]});
  }
  for (const Shares& shares : simulation.ends) ends_.push_back({&country, shares});
}

void SimulationTables::add_curve(const Country& country, const Simulation& simulation, int months,
                                 const Tally& (*tally_of)(const MonthTally&),
                                 std::vector<CurveRow>& curves) const {
  const auto curve_of = [&](const std::vector<MonthTally>& tallies) {
    return tally_of(tallies[months - 1]).exceedance();
  };
  const std::vector<double> curve = curve_of(simulation.months);
  const std::vector<double> baseline = has_shocks() ? curve_of(simulation.baseline) : curve;
  for (size_t i = 0; i < curve.size(); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(curve.size() - 1);
    curves.push_back({&country, months, share, curve[i], baseline[i]});
  }
}

Table SimulationTables::rows() const {
  auto table = by_country("rows", months_);
  table.text("month", [](const MonthRow& row) { return month_after(*row.country, row.ahead); });
  for (size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    table.number(kPhaseNames[phase], [&](const MonthRow& row) { return row.fans[phase].mean; });
  }
  const auto people = [](double Fan::* part) {
    return [part](const MonthRow& row) {
      return row.same_people.*part * row.country->start().population;
    };
  };
  table.number("low", [](const MonthRow& row) { return row.fans[kCrisis].low; })
      .number("high", [](const MonthRow& row) { return row.fans[kCrisis].high; })
      .number("ahead", &MonthRow::ahead)
      .number("people", people(&Fan::mean))
      .number("peopleLow", people(&Fan::low))
      .number("peopleHigh", people(&Fan::high))
      .number("chance", &MonthRow::chance);
  if (!has_shocks()) return table.build();
  return table.number("baseline", [](const MonthRow& row) { return row.baseline[kCrisis].mean; })
      .number("baselineChance", &MonthRow::baseline_chance)
      .number("effect", [](const MonthRow& row) { return row.effect.mean; })
      .number("effectLow", [](const MonthRow& row) { return row.effect.low; })
      .number("effectHigh", [](const MonthRow& row) { return row.effect.high; })
      .build();
}

Table SimulationTables::fans() const {
  struct Row {
    const Country* country;
    int ahead;
    size_t phase;
    Fan fan;
    double baseline;
  };
  std::vector<Row> rows;
  for (const MonthRow& row : months_) {
    for (size_t phase = 0; phase < row.fans.size(); ++phase) {
      rows.push_back({row.country, row.ahead, phase, row.fans[phase], row.baseline[phase].mean});
    }
  }
  const auto of_fan = [](double Fan::* part) {
    return [part](const Row& row) { return row.fan.*part; };
  };
  auto table = by_country("fans", rows);
  table.text("month", [](const Row& row) { return month_after(*row.country, row.ahead); })
      .text("phase", [](const Row& row) { return std::string_view(kPhaseNames[row.phase]); })
      .number("mean", of_fan(&Fan::mean))
      .number("low", of_fan(&Fan::low))
      .number("lowerQuartile", of_fan(&Fan::lower_quartile))
      .number("median", of_fan(&Fan::median))
      .number("upperQuartile", of_fan(&Fan::upper_quartile))
      .number("high", of_fan(&Fan::high));
  if (has_shocks()) table.number("baseline", &Row::baseline);
  return table.build();
}

Table SimulationTables::curve_table(const char* name, const std::vector<CurveRow>& curves,
                                    bool is_in_people) const {
  auto table = by_country(name, curves);
  table.number("months", &CurveRow::months)
      .number(is_in_people ? "people" : "share",
              [&](const CurveRow& row) {
                return row.share * (is_in_people ? row.country->start().population : 1);
              })
      .number("probability", &CurveRow::probability);
  if (has_shocks()) table.number("baseline", &CurveRow::baseline);
  return table.build();
}

Table SimulationTables::exceedance() const { return curve_table("exceedance", curves_, false); }

Table SimulationTables::people_exceedance() const {
  return curve_table("peopleExceedance", people_curves_, true);
}

Table SimulationTables::shocks() const {
  const auto driver_of = [](const ShockRow& row) { return static_cast<size_t>(row.shock.driver); };
  const Effects effects = for_shocks(model_.process.effects);
  const auto effect_of = [&](const ShockRow& row) { return effects[driver_of(row)][1]; };
  return by_country("shocks", shocks_)
      .text("driver", [&](const ShockRow& row) { return kDriverNames[driver_of(row)]; })
      .number("size", [](const ShockRow& row) { return row.shock.size; })
      .number("start", [](const ShockRow& row) { return row.shock.start; })
      .number("length", [](const ShockRow& row) { return row.shock.length; })
      .text("from", [](const ShockRow& row) { return month_after(*row.country, row.shock.start); })
      .text("month", [](const ShockRow& row) { return month_after(*row.country, row.alone.ahead); })
      .number("effect", [](const ShockRow& row) { return row.alone.added.mean; })
      .number("low", [](const ShockRow& row) { return row.alone.added.low; })
      .number("high", [](const ShockRow& row) { return row.alone.added.high; })
      .flag("pinnedDown", [&](const ShockRow& row) { return effect_of(row).is_pinned_down(); })
      .number("paperWeight", [&](const ShockRow& row) { return 1 - effect_of(row).data_weight(); })
      .build();
}

Table SimulationTables::ends() const {
  auto table = by_country("ends", ends_);
  for (size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    table.number(kPhaseNames[phase], [&](const EndRow& row) { return row.shares[phase]; });
  }
  return table.build();
}

}  // namespace povcast::food
