#include "food/stored.hpp"

#include <algorithm>
#include <cmath>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::food {
namespace {

void each_named(auto& values, const auto& names, auto visit) {
  for (size_t i = 0; i < values.size(); ++i) visit(names[i], values[i]);
}

constexpr std::array<std::string_view, 2> kPushNames{"pushLow", "pushHigh"};

/// Calls `visit(name, number)` for each stored number of a record, so that one list of names serves
/// both the writer and the reader.
void each_number(Pair& push, auto visit) { each_named(push, kPushNames, visit); }

void each_number(Projection& projection, auto visit) {
  visit("issued", projection.issued);
  visit("from", projection.from);
  visit("to", projection.to);
  each_named(projection.shares, kPhaseNames, visit);
  visit("population", projection.population);
}

void each_number(Round& round, auto visit) {
  visit("month", round.month);
  each_named(round.shares, kPhaseNames, visit);
  visit("population", round.population);
  each_named(round.pressures, kDriverNames, visit);
  each_number(round.push, visit);
}

void each_number(Process& process, auto visit) {
  for (size_t i = 0; i < kKernelParts.size(); ++i) {
    visit(kKernelPartNames[i], process.kernel.*kKernelParts[i]);
  }
  visit("correlation", process.correlation);
  visit("pooledRounds", process.pooled_rounds);
  visit("pressureKept", process.pressure_kept);
  visit("oddsKept", process.odds_kept);
  visit("projectionWeight", process.projection_weight);
  visit("projectionVariance", process.projection_variance);
  for (size_t angle = 0; angle < kStateNames.size(); ++angle) {
    const std::string_view state = kStateNames[angle];
    visit(join({state, ".mean"}), process.mean[angle]);
    visit(join({state, ".variance"}), process.variance[angle]);
    for (size_t driver = 0; driver < kDriverNames.size(); ++driver) {
      Effect& effect = process.effects[driver][angle];
      const std::string stem = join({state, ".", kDriverNames[driver]});
      visit(stem + ".data", effect.data.mean);
      visit(stem + ".dataDeviation", effect.data.deviation);
      visit(stem + ".paper", effect.paper.mean);
      visit(stem + ".paperDeviation", effect.paper.deviation);
    }
  }
}

void append(auto record, Table& table) {
  each_number(record, [&](std::string_view name, double value) {
    const auto found = std::ranges::find(table.columns, name, &Column::name);
    (found != table.columns.end() ? *found : table.add(name, Column::Kind::kNumber, 0))
        .cells.push_back(value);
  });
}

/// A row for each of each country's records, after a column that names the country.
template <typename Records>
Table records_table(const char* name, const std::vector<Country>& countries,
                    Records Country::* records) {
  Table table{name};
  LevelCoder codes(table.add("code", Column::Kind::kText, 0));
  for (const Country& country : countries) {
    for (size_t i = 0; i < (country.*records).size(); ++i) codes.append(country.code);
  }
  for (const Country& country : countries) {
    for (const auto& record : country.*records) append(record, table);
  }
  return table;
}

template <typename Record>
Record read_record(const Table& table, size_t row) {
  constexpr double kLargest = 1e10;
  Record record{};
  each_number(record, [&]<typename Number>(std::string_view name, Number& value) {
    const std::string field(name);
    if constexpr (std::is_same_v<Number, Month>) {
      value = check_whole(field, table[name][row], kFirstMonth, kLastMonth);
    } else {
      value = check_between(field, table[name][row], -kLargest, kLargest);
    }
  });
  if constexpr (requires { record.shares; }) record.shares = checked_shares(record.shares);
  if constexpr (requires { record.population; }) {
    check_between("population", record.population, 1, kLargest);
  }
  return record;
}

template <typename Record>
std::vector<Record> read_records_of(const Country& country, const Table& table) {
  std::vector<Record> records;
  const Column& codes = table["code"];
  for (size_t row = 0; row < table.rows(); ++row) {
    if (codes.text(row) == country.code) records.push_back(read_record<Record>(table, row));
  }
  return records;
}

Process read_process(const Table& parameters) {
  if (parameters.rows() != 1) throw InputError("data", "It needs one row of parameters.");
  const auto process = read_record<Process>(parameters, 0);
  check_between("pooledRounds", process.pooled_rounds, 2, 1000);
  check_between("pressureKept", process.pressure_kept, 0, 1);
  check_between("oddsKept", process.odds_kept, 0, 1);
  for (const auto& of_driver : process.effects) {
    for (const Effect& effect : of_driver) {
      check_between("dataDeviation", effect.data.deviation, 1e-9, 1e9);
      check_between("paperDeviation", effect.paper.deviation, 1e-9, 1e9);
    }
  }
  return process;
}

}  // namespace

std::vector<Table> model_tables(const Model& model) {
  Table parameters{"parameters"};
  append(model.process, parameters);
  return {TableBuilder("countries", model.countries)
              .text("code", &Country::code)
              .text("name", &Country::name)
              .text("region", &Country::region)
              .text("aliases", &Country::aliases)
              .build(),
          records_table("rounds", model.countries, &Country::rounds),
          records_table("projections", model.countries, &Country::projections),
          records_table("normals", model.countries, &Country::normal_push), parameters};
}

Model read_model(Series series, std::span<const Table> tables) {
  Model model{series, {}, read_process(table_named(tables, "parameters"))};
  const Table& countries = table_named(tables, "countries");
  for (size_t row = 0; row < countries.rows(); ++row) {
    Country& country = country_entry(model.countries, countries["code"].text(row));
    country.name = countries["name"].text(row);
    country.region = countries["region"].text(row);
    country.aliases = countries["aliases"].text(row);
    country.rounds = read_records_of<Round>(country, table_named(tables, "rounds"));
    country.projections = read_records_of<Projection>(country, table_named(tables, "projections"));
    const auto normals = read_records_of<Pair>(country, table_named(tables, "normals"));
    if (country.rounds.empty() || !std::ranges::is_sorted(country.rounds, {}, &Round::month) ||
        normals.size() != kMonthsInYear) {
      throw InputError("data", join({"The rounds of ", country.name, " are damaged."}));
    }
    std::ranges::copy(normals, country.normal_push.begin());
  }
  return model;
}

}  // namespace povcast::food
