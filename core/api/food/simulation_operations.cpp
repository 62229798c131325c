#include <algorithm>
#include <utility>

#include "api/food/operations.hpp"
#include "api/food/options.hpp"
#include "api/food/query.hpp"
#include "api/food/simulation_tables.hpp"
#include "base/checks.hpp"
#include "food/figures.hpp"

namespace povcast::food {
namespace {

/// The people in crisis at the start, or one in a hundred if that is more, to two figures.
double usual_threshold(const Round& start) {
  return to_figures(std::max(start.shares[kCrisis], 0.01) * start.population, 2);
}

}  // namespace

Reply answer_simulation(Request& request) {
  const Query query(request);
  Options options = read_options(request.options);
  // Whoever types in shares is asking about the people whom they describe.
  if (request.options.has("start") && !request.options.has("coverage")) {
    options.coverage = Coverage::kSame;
  }
  const double people = request.options.number("people", kMissing);
  if (is_known(people)) check_between("people", people, 0, 1e10);
  const bool wants_detail = request.options.flag("detail");
  const bool wants_curves = !request.options.has("curves") || request.options.flag("curves");
  request.options.reject_unknown();

  SimulationTables tables(options, query.model(), wants_curves);
  Table countries = start_table(query, "countries");
  Column& thresholds = countries.add("threshold", Column::Kind::kNumber, 0);
  for (const Country& country : query.countries()) {
    thresholds.cells.push_back(known_or(people, usual_threshold(country.start())));
    options.threshold = thresholds.cells.back() / country.start().population;
    tables.add(country);
  }

  Reply reply = query.reply();
  reply.fields["model"] = kMethodNames[std::to_underlying(options.method)];
  reply.fields["draws"] = options.draws;
  reply.fields["seed"] = options.seed;
  reply.fields["projection"] = options.use_projection;
  const bool has_coverage =
      query.model().series == Series::kIpc && options.method == Method::kDefault;
  reply.fields["coverage"] =
      kCoverageNames[static_cast<size_t>(has_coverage ? options.coverage : Coverage::kSame)];
  reply.add(std::move(countries))
      .add(tables.rows())
      .add(tables.exceedance())
      .add(tables.people_exceedance())
      .add(tables.shocks())
      .add(query.trained().table("drivers", "drivers"));
  if (wants_detail) reply.add(tables.fans()).add(tables.ends());
  return reply;
}

}  // namespace povcast::food
