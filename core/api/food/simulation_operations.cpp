#include <cmath>

#include "api/food/operations.hpp"
#include "api/food/options.hpp"
#include "api/food/query.hpp"
#include "api/food/simulation_tables.hpp"
#include "base/checks.hpp"

namespace povcast::food {
namespace {

/// The people in crisis at the start, to two figures.
double usual_threshold(const Round& start) {
  const double people = start.shares[kCrisis] * start.population;
  if (people < 1) return 0;
  const double unit = std::pow(10, std::floor(std::log10(people)) - 1);
  return std::round(people / unit) * unit;
}

}  // namespace

Reply answer_simulation(Request& request) {
  const Query query(request);
  Options options = read_options(request.options);
  const double people = request.options.number("people", kMissing);
  if (is_known(people)) check_between("people", people, 0, 1e10);
  const bool wants_detail = request.options.flag("detail");
  request.options.reject_unknown();

  SimulationTables tables(options, query.model().process.effects);
  Table countries = start_table(query, "countries");
  Column& thresholds = countries.add("threshold", Column::Kind::kNumber, 0);
  for (const Country& country : query.countries()) {
    thresholds.cells.push_back(known_or(people, usual_threshold(country.start())));
    options.threshold = thresholds.cells.back() / country.start().population;
    tables.add(country, simulate(query.model(), country, options));
  }

  Reply reply = query.reply();
  reply.fields["model"] = kMethodNames[static_cast<size_t>(options.method)];
  reply.fields["draws"] = options.draws;
  reply.fields["seed"] = options.seed;
  reply.fields["projection"] = options.use_projection;
  reply.add(std::move(countries))
      .add(tables.rows())
      .add(tables.exceedance())
      .add(tables.shocks())
      .add(query.trained().table("drivers", "drivers"));
  if (wants_detail) reply.add(tables.fans()).add(tables.ends());
  return reply;
}

}  // namespace povcast::food
